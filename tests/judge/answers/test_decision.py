"""Each way in which words can match, or fail to, through the judge's front door."""

import pytest

from hostless.clues import Clue
from hostless.judge import judge_answer
from tests.judge.answers.tables import CORRECT, PROMPT, WRONG

KINDS = {
    "initials": [
        ("He won four elections", "Franklin Delano Roosevelt", "F.D.R.", CORRECT),
        ("It broadcasts from London", "British Broadcasting Corporation", "the BBC", CORRECT),
        ("BBC stands for this", "British Broadcasting Corporation", "BBC", WRONG),
        ("This dinosaur", "Tyrannosaurus rex", "T. rex", CORRECT),
    ],
    "list": [
        ("Name two", "(2 of) Mercury, Venus & Mars", "Mars and Mercury", CORRECT),
        ("Name two", "(2 of) Mercury, Venus & Mars", "Mars", PROMPT),
        ("Name two", "(2 of) Mercury, Venus & Mars", "Mars and Saturn", WRONG),
        ("Name two", "2 of (Mercury, Venus, and Mars)", "Venus and Mars", CORRECT),
        ("It roamed", "a buffalo (or bison)", "a buffalo or a bison", CORRECT),
        ("It roamed", "a buffalo (or bison)", "a buffalo or an elk", WRONG),
        ("Name one", "(1 of) Mercury or Venus", "Venus", CORRECT),
        ("These two found it", "James Watson & Francis Crick", "Crick and Watson", CORRECT),
        ("These two flew it", "Orville & Wilbur Wright", "Wilbur and Orville", CORRECT),
        ("Its three colors", "red, white & blue", "blue white red", CORRECT),
        ("Its three colors", "red, white & blue", "red and white", PROMPT),
        ("Its three colors", "red, white & blue", "red white and green", WRONG),
    ],
    "every word": [
        ("Sailors tie it", "a reef knot", "a reef not", CORRECT),
        ("These squeak", "mice", "a mouse", CORRECT),
        ("It hits the high notes", "a flute", "floot", CORRECT),
        ("Paris is its capital", "France", "Frnace", CORRECT),
        ("It flows past Memphis", "the Mississippi", "Missisipi", CORRECT),
        ("It moves in an L", "a knight", "night", CORRECT),
        ("Orwell wrote it", "1984", "nineteen eighty four", CORRECT),
        ("Clarke wrote it", "2001: A Space Odyssey", "two thousand one a space odyssey", CORRECT),
        ("Heller wrote it", "Catch-22", "catch twenty two", CORRECT),
        ("The formula for water", "H2O", "h two oh", CORRECT),
        ("This droid beeps", "R2-D2", "are two dee two", CORRECT),
        ("Bono's band", "U2", "you too", CORRECT),
        ("Bond's number", "007", "double oh seven", CORRECT),
        ("Roughly pi", "3.14", "three point one four", CORRECT),
        ("Disco's decade", "the 1970s", "the seventies", CORRECT),
        ("Disco's decade", "the 1970s", "the nineteen seventies", CORRECT),
        ("Six eggs are this much of a dozen", "1/2", "a half", CORRECT),
        ("This phone company", "AT&T", "a t and t", CORRECT),
        ("This language", "C++", "see plus plus", CORRECT),
        ("The symbol for gold", "Au", "a u", CORRECT),
        ("This vitamin", "vitamin C", "vitamin see", CORRECT),
        ("This vitamin", "vitamin C", "C", CORRECT),
        ("This letter", "Q", "queue", CORRECT),
        ("Half of a whole", "50%", "fifty percent", CORRECT),
    ],
    "another name": [
        ("This ape", "a chimpanzee", "a chimp", CORRECT),
        ("This horned beast", "a rhinoceros", "rhino", CORRECT),
        ("This floor covering", "a carpet", "a car", WRONG),
        ("Lima is its capital", "Peru", "Peruvian", CORRECT),
        ("Vienna is its capital", "Austria", "Australian", WRONG),
        ("He wrote of a jumping frog", "Mark Twain", "Samuel Clemens", CORRECT),
        ("He wrote of a jumping frog", "Mark Twain", "Clemens", CORRECT),
        ("London is its capital", "the United Kingdom", "the UK", CORRECT),
        ("London is its capital", "the United Kingdom", "Great Britain", CORRECT),
        ("It has fifty states", "the United States", "America", CORRECT),
        ("It has fifty states", "the United States of America", "the U.S.", CORRECT),
        ("This big cat", "a cougar", "mountain lion", CORRECT),
        ("The Big Apple", "New York City", "New York", CORRECT),
        ("The Big Apple", "New York City", "NYC", CORRECT),
        ("It is the common name of the patella", "the kneecap", "patella", WRONG),
    ],
    "more": [
        ("The fare", "$20", "twenty cents", WRONG),
        ("The fare", "$20", "twenty bucks", CORRECT),
        ("The fare", "£20", "twenty pounds", CORRECT),
        ("The fare", "£20", "twenty euros", WRONG),
        ("He won in 1992", "Bill Clinton", "William Jefferson Clinton", CORRECT),
        ("He won in 1796", "John Adams", "John Quincy Adams", WRONG),
        ("She wrote Villette", "Charlotte Bronte", "Emily Charlotte Bronte", WRONG),
        ("He wrote Babbitt", "Sinclair Lewis", "Harry Sinclair Lewis", CORRECT),
        ("This novel", "War and Peace", "Tolstoy's War and Peace", CORRECT),
        ("This dog", "a mastiff", "a Spanish mastiff", CORRECT),
        ("Berlin's wall fell then", "1989", "November 9, 1989", CORRECT),
        ("She wrote this novel", "Emma", "Emma by Jane Austen", CORRECT),
        ("He painted Saturn", "Francisco Goya", "the painter Francisco Goya", CORRECT),
        ("Acorns grow on it", "an oak", "an oak tree", CORRECT),
        ("The Mile High City", "Denver", "Denver, Colorado", CORRECT),
        ("The Mile High City", "Denver", "Denver Boston", WRONG),
        ("Lima is its capital", "Peru", "Peru Chile", WRONG),
        ("Lima is its capital", "Peru", "Peru and Chile", WRONG),
        ("Lima is its capital", "Peru", "Chile, maybe Peru, maybe Bolivia", WRONG),
        ("It roars", "a lion", "a sea lion", WRONG),
        ("It borders Texas", "Mexico", "New Mexico", WRONG),
        ("This state", "Washington", "George Washington", WRONG),
        ("He led the army", "George Washington", "George Washington Carver", WRONG),
        ("This state", "New York", "the New York Times", WRONG),
        ("This film", "Rocky", "Rocky 2", WRONG),
        ("It warms us", "the greenhouse effect", "the planet's greenhouse effect", CORRECT),
        ("Plants do it", "photosynthesis", "the process of photosynthesis", CORRECT),
    ],
    "number": [
        ("This fraction", "2/3", "23", WRONG),
        ("Jordan wore it", "23", "2/3", WRONG),
        ("This fraction", "2/3", "two thirds", CORRECT),
        ("It landed", "Apollo 11", "Apollo 13", WRONG),
        ("The scales meet here", "-40", "negative forty", CORRECT),
        ("It cost this", "$1.5 billion", "1,500,000,000 dollars", CORRECT),
        ("A baker's dozen", "13", "thirty", WRONG),
        ("It freed them", "the 13th Amendment", "the fourteenth amendment", WRONG),
        ("This amendment", "the 13th Amendment", "the thirteenth", CORRECT),
        ("Disco's decade", "the 1970s", "the eighties", WRONG),
    ],
    "surname": [
        ("He walked on the moon", "Neil Armstrong", "Armstrong", CORRECT),
        ("He walked on the moon", "Neil Armstrong", "Lance Armstrong", WRONG),
        ("She sang Halo", "Beyoncé Knowles", "Knowles", CORRECT),
        ("He painted her smile", "Leonardo da Vinci", "da Vinci", CORRECT),
        ("He painted her smile", "Leonardo da Vinci", "Leonardo", CORRECT),
        ("He lost at Waterloo", "Napoleon Bonaparte", "Napoleon", CORRECT),
        ("He wrote The Nutcracker", "Pyotr Tchaikovsky", "chai cough ski", CORRECT),
        ("He followed Clinton", "George W. Bush", "Bush", PROMPT),
        ("He followed Clinton", "George W. Bush", "George H. W. Bush", WRONG),
        ("He followed Ike", "John F. Kennedy", "Jack Kennedy", CORRECT),
        ("He followed Ike", "John F. Kennedy", "Robert Kennedy", WRONG),
        ("She wrote of a wizard", "J.K. Rowling", "rolling", CORRECT),
    ],
    "misheard": [
        ("It stings", "a scorpion", "it's corpion", CORRECT),
        ("It hangs in a cave", "a stalactite", "a stalagmite", WRONG),
        ("It purrs", "a kitten", "a mitten", WRONG),
        ("Mercy killing", "euthanasia", "youth in Asia", CORRECT),
        ("Antananarivo is its capital", "Madagascar", "mad a gas car", CORRECT),
        ("He taught Plato", "Socrates", "sock rat ease", CORRECT),
        ("He taught Aristotle", "Plato", "play dough", CORRECT),
        ("God is dead, he wrote", "Nietzsche", "knee chuh", CORRECT),
        ("It launches rockets", "NASA", "n a s a", CORRECT),
        ("Big Blue", "IBM", "eye bee em", CORRECT),
        ("It has a trunk", "an elephant", "watch is an elephant", CORRECT),
        ("Santiago is its capital", "Chile", "chilly", CORRECT),
        ("Cardiff is its capital", "Wales", "whales", CORRECT),
        ("This Canadian singer", "Bryan Adams", "Brian Adams", CORRECT),
        ("It goes bang", "a firecracker", "a nutcracker", WRONG),
        ("This novel", "The Old Man and the Sea", "the old man and the gun", WRONG),
        ("This vitamin", "vitamin C", "vitamin D", WRONG),
        ("The symbol for gold", "Au", "Ag", WRONG),
        ("This film", "Star Wars", "Star Trek", WRONG),
    ],
    "less": [
        ("How many play in a string quartet?", "four musicians", "four", CORRECT),
        ("When did Apollo 11 land?", "July 20, 1969", "1969", CORRECT),
        ("Apollo 11 landed on this date", "July 20, 1969", "1969", PROMPT),
        ("When did Apollo 11 land?", "July 20, 1969", "June 1969", WRONG),
        ("This reformer", "John Wycliffe of Lutterworth", "John Wycliffe", CORRECT),
        ("This film", "Last Tango in Paris", "Last Tango", PROMPT),
        ("Muslim League met here", "Dhaka, Bangladesh", "Dhaka", CORRECT),
        ("The largest ocean", "the Pacific Ocean", "Pacific", CORRECT),
        ("Harold fell here", "the Battle of Hastings", "Hastings", CORRECT),
        ("It sank her", "a drifting naval mine", "a naval mine", CORRECT),
        ("It is in Pisa", "the Leaning Tower", "tower", PROMPT),
        ("Raleigh is its capital", "North Carolina", "Carolina", PROMPT),
        ("Harper Lee wrote it", "To Kill a Mockingbird", "mockingbird", PROMPT),
        ("Cars emit it", "carbon monoxide", "carbon", PROMPT),
    ],
    "too general": [
        ("It has a pom-pom cut", "a poodle", "a dog", PROMPT),
        ("This dog has a pom-pom cut", "a poodle", "a dog", WRONG),
    ],
    "another thing": [
        ("Niamey is its capital", "Niger", "Nigeria", WRONG),
        ("Lusaka is its capital", "Zambia", "Gambia", WRONG),
        ("Bismarck unified it with others", "Prussia", "Russia", WRONG),
        ("Stockholm is its capital", "Sweden", "Switzerland", WRONG),
        ("Bucharest is not it", "Budapest", "Bucharest", WRONG),
        ("Cells divide so", "mitosis", "meiosis", WRONG),
        ("Too cold", "hypothermia", "hyperthermia", WRONG),
        ("It is in the shin", "the tibia", "the fibula", WRONG),
        ("He wrote Oedipus Rex", "Sophocles", "Socrates", WRONG),
        ("It runs east to west", "latitude", "longitude", WRONG),
        ("It is neutral", "a neutron", "a neutrino", WRONG),
        ("He led the Bolsheviks", "Vladimir Lenin", "Stalin", WRONG),
        ("He wrote lieder", "Franz Schubert", "Schumann", WRONG),
        ("It has a shell", "a snail", "a whale", WRONG),
    ],
}


@pytest.mark.parametrize(
    ("text", "response", "said", "verdict"),
    [pytest.param(*case, id=f"{kind}: {case[2]}") for kind in KINDS for case in KINDS[kind]],
)
def test_rulings(text, response, said, verdict):
    judgement = judge_answer(Clue(text, response), said)
    assert judgement.verdict is verdict, judgement.reason


@pytest.mark.parametrize(
    ("response", "said", "reason"),
    [
        ("Zambia", "Gambia", "That is a different place."),
        ("Franz Schubert", "Schumann", "That is someone else."),
        ("Apollo 11", "Apollo 13", "The number is different."),
        ("Socrates", "sock rat ease", "That sounds like the response."),
    ],
)
def test_a_reason_says_what_the_judge_knew(response, said, reason):
    assert judge_answer(Clue("Name it", response), said).reason == reason


@pytest.mark.parametrize(
    ("category", "verdict"), [("AT THE ZOO", CORRECT), ("RHYME TIME", WRONG), ('"OO" WORDS', WRONG)]
)
def test_wordplay_leaves_less_room_for_mishearing(category, verdict):
    assert (
        judge_answer(Clue("It hops", "a kangaroo"), "mango blue", category=category).verdict
        is verdict
    )
