"""Everyday ways of giving a response, and of nearly giving it."""

from hostless.judge import judge_answer
from tests.judge.answers.tables import CORRECT, PROMPT, WRONG, rulings

IT = "Name it"
HE = "He is famous"

NUMBERS = [
    (IT, "2.5", {CORRECT: "two and a half|2 1/2|5/2|2½|two point five", WRONG: "25|2|two fifths"}),
    (IT, "1/8", {CORRECT: "an eighth|one eighth|0.125|1 over 8", WRONG: "18|8|one ninth"}),
    (IT, "0.25", {CORRECT: "a quarter|1/4|point two five|.25", WRONG: "25|three quarters"}),
    (IT, "a half-life", {CORRECT: "half life|the half life", WRONG: "a quarter life"}),
    (IT, "a quarter note", {CORRECT: "quarter note|the quarter note", WRONG: "a half note"}),
    (IT, "36", {CORRECT: "three dozen|thirty six", WRONG: "3.6|3/6|a dozen"}),
    (IT, "2,500,000", {CORRECT: "two and a half million|2.5 million", WRONG: "2.5"}),
    (IT, "500,000", {CORRECT: "half a million"}),
    (IT, "five", {CORRECT: "5:00", WRONG: "5:30"}),
    (IT, "1066", {CORRECT: "10 1066|10:66"}),
    (IT, "midnight", {CORRECT: "12:00|12:00 a.m.", WRONG: "noon"}),
    (IT, "0", {CORRECT: "nil|none"}),
    (IT, "a perfect fifth", {CORRECT: "perfect 5th"}),
    (IT, "3/4 time", {CORRECT: "three four time|three quarter time", WRONG: "four four time"}),
    (IT, "9/11", {CORRECT: "nine eleven|911"}),
    (IT, "July 19, 1848", {CORRECT: "July nineteenth eighteen forty eight|19 July 1848"}),
    (IT, "26 miles", {CORRECT: "26 mi|twenty six", WRONG: "26 km|27 miles"}),
    (IT, "70 mph", {CORRECT: "seventy miles an hour", WRONG: "70 kph"}),
    (IT, "32°F", {CORRECT: "thirty two degrees Fahrenheit", WRONG: "32 degrees Celsius"}),
    (IT, "Fort Knox", {CORRECT: "Ft. Knox"}),
]
SIGNS = [
    *(
        (IT, f"{dash}40", {CORRECT: "minus forty|40 below", WRONG: "40"})
        for dash in "-\u2013\u2212"
    ),
    (IT, "B+", {CORRECT: "B plus|b positive", WRONG: "B-|B|A+"}),
    (IT, "O-", {CORRECT: "O negative", WRONG: "O+"}),
    (IT, "B♭", {CORRECT: "B flat|Bb", WRONG: "B|B sharp"}),
    (IT, "A minor", {CORRECT: "a minor", WRONG: "E minor|A major"}),
    (IT, "2a-5b", {CORRECT: "2a - 5b|two a minus five b", WRONG: "2a+5b"}),
    (IT, "x > 3", {CORRECT: "x is greater than three", WRONG: "x < 3"}),
    (IT, "2⁸", {CORRECT: "two to the eighth|2^8|two to the power of eight", WRONG: "28"}),
    (IT, "πr²", {CORRECT: "pi r squared", WRONG: "pi r cubed"}),
    (IT, "A$AP Rocky", {CORRECT: "ASAP Rocky"}),
    (IT, "Catch-22", {CORRECT: "catch 22", WRONG: "catch minus 22"}),
]
PEOPLE = [
    (HE, "Captain Hook", {CORRECT: "James Hook|Hook|Capt. Hook"}),
    (HE, "Admiral Nelson", {CORRECT: "Horatio Nelson", WRONG: "Willie Nelson"}),
    (HE, "Clive Staples Lewis", {CORRECT: "CS Lewis|C. S. Lewis", WRONG: "Carl Lewis"}),
    (HE, "John Churchill, 1st Duke of Marlborough", {CORRECT: "Marlborough|John Churchill"}),
    (HE, "Pyotr Tchaikovsky", {CORRECT: "Peter Tchaikovsky"}),
    ("Who teaches Potions?", "severus snape", {CORRECT: "snape", PROMPT: "severus"}),
    (HE, "Mike Tyson", {CORRECT: "who is Mike Tyson, Mike", PROMPT: "Mike"}),
    (HE, "Sherlock Holmes", {CORRECT: "Holmes"}),
    (HE, "Franklin D. Roosevelt", {CORRECT: "Franklin Roosevelt", PROMPT: "Roosevelt"}),
    ("This president", "Kennedy", {CORRECT: "John Kennedy"}),
    ("This president", "Roosevelt", {WRONG: "Eleanor Roosevelt"}),
    (HE, "Tom Hanks", {WRONG: "Tom Cruise"}),
    (HE, "Steven Spielberg", {WRONG: "Steven Tyler"}),
]
TITLES = [
    (IT, "Walden: Life in the Woods", {CORRECT: "Walden"}),
    (IT, "The Goblet of Fire", {CORRECT: "Harry Potter and the Goblet of Fire"}),
    (IT, "Return of the Jedi", {CORRECT: "Star Wars Return of the Jedi"}),
    (IT, "Oliver Twist", {CORRECT: "Dickens's Oliver Twist", WRONG: "Tolstoy's Oliver Twist"}),
    (IT, "Emma", {CORRECT: "Emma by Austen", WRONG: "Emma by Charles Dickens"}),
    ("This team", "the Green Bay Packers", {CORRECT: "the Packers", WRONG: "the Bears"}),
    ("This team", "the New York Yankees", {WRONG: "the New York Mets"}),
    (IT, "augmented reality", {CORRECT: "AR"}),
    (IT, "the emergency room", {CORRECT: "the ER"}),
]
WORDING = [
    (IT, "his hair", {CORRECT: "hair|her hair", WRONG: "his eyes"}),
    (IT, "the Queen of Spain", {CORRECT: "the Spanish queen", WRONG: "the French queen"}),
    (IT, "the speed of light", {CORRECT: "light speed", WRONG: "the speed of sound"}),
    (IT, "Dick Tracy", {CORRECT: "D*** Tracy|**** Tracy"}),
    (IT, "Lake Huron", {WRONG: "Lake ****"}),
    (IT, "direct current", {WRONG: "indirect current"}),
    (IT, "a cobra", {PROMPT: "a snake|a reptile"}),
]
AUTHORS = [
    (IT, "Who was Cleopatra?", {CORRECT: "Cleopatra|who is Cleopatra"}),
    (IT, "Ulster or Munster (accept either)", {CORRECT: "Munster", WRONG: "Leinster"}),
    (IT, "a frog (not toad)", {CORRECT: "frog", WRONG: "toad"}),
    (IT, "a cello (prompt on strings)", {PROMPT: "strings"}),
    (IT, "a couch (and/or divan)", {CORRECT: "divan"}),
    (IT, "pigs (hogs)", {CORRECT: "a hog"}),
    (IT, "Mercury (planet)", {WRONG: "a planet"}),
    (IT, "heads or tails", {CORRECT: "heads or tails", PROMPT: "tails"}),
    (IT, "Gilbert & Sullivan", {CORRECT: "Sullivan and Gilbert", WRONG: "Gilbert and George"}),
    (IT, "Lake Louise", {WRONG: "Princess Louise"}),
]


@rulings(NUMBERS + SIGNS + PEOPLE + TITLES + WORDING + AUTHORS)
def test_rulings(clue, said, verdict):
    judgement = judge_answer(clue, said)
    assert judgement.verdict is verdict, judgement.reason
