"""The pictures and sounds that come with a file of clues, in its zip or in its workbook."""
