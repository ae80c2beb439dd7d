"""The steps that read numbers and mathematics: dates, amounts, sums, signs and numerals."""
