"""Abbreviations in full, without their stops, at which the voice would end a sentence."""

import re
from collections.abc import Mapping

from hostless.speech.reading.patterns import (
    DOT,
    SMALL_WORDS,
    START,
    any_of,
    before,
    last_word,
    next_word,
    table,
    vocabulary,
)

_TITLES = table(
    """Mr=Mister, Mrs=Missus, Ms=Miz, Messrs=Messers, Mme=Madame, Mlle=Mademoiselle, Mt=Mount,
    Prof=Professor, Sgt=Sergeant, Lt=Lieutenant, Capt=Captain, Cpl=Corporal, Pvt=Private,
    Cmdr=Commander, Ste=Sainte, Wm=William, Chas=Charles, Thos=Thomas, Msgr=Monsignor"""
)
# Without a stop and a name after it, each of these is a word or means something else.
_BEFORE_A_NAME = table(
    """Gen=General, Col=Colonel, Maj=Major, Adm=Admiral, Brig=Brigadier, Rev=Reverend, Fr=Father,
    Sen=Senator, Rep=Representative, Hon=Honorable, Ft=Fort, Geo=George, Benj=Benjamin,
    Det=Detective, Lieut=Lieutenant, Insp=Inspector, Amb=Ambassador, Sec=Secretary"""
)
_BEFORE_A_NUMBER = table(
    """no=number, nos=numbers, vol=volume, op=opus, ch=chapter, p=page, pp=pages, pt=part,
    fig=figure, c=circa, ca=circa, b=born, d=died, r=reigned, est=established, art=article,
    rte=route, mar=March"""
)
_ANY_CASE = table(
    """approx=approximately, anniv=anniversary, assn=association, assoc=association, ave=avenue,
    asst=assistant, atty=attorney, bldg=building, blvd=boulevard, bros=brothers, co=company,
    corp=corporation, dept=department, ency=encyclopedia, esp=especially, esq=esquire,
    gov=governor, govt=government, hwy=highway, inc=incorporated, inst=institute, mts=mountains,
    intl=international, ltd=limited, misc=miscellaneous, mtn=mountain, natl=national, rd=road,
    org=organization, orig=originally, pres=president, secy=secretary, univ=university,
    abbr=abbreviation, abbrev=abbreviation, sq=square, mtns=mountains, mfg=manufacturing"""
)
_CAPITALISED = table(
    """Jan=January, Feb=February, Apr=April, Jun=June, Jul=July, Aug=August, Sep=September,
    Sept=September, Oct=October, Nov=November, Dec=December, Tues=Tuesday, Thurs=Thursday,
    Fri=Friday, Ala=Alabama, Ariz=Arizona, Calif=California, Colo=Colorado, Conn=Connecticut,
    Fla=Florida, Ga=Georgia, Kan=Kansas, Kans=Kansas, Ky=Kentucky, Md=Maryland, Mich=Michigan,
    Minn=Minnesota, Neb=Nebraska, Nebr=Nebraska, Nev=Nevada, Okla=Oklahoma, Oreg=Oregon,
    Penn=Pennsylvania, Tenn=Tennessee, Va=Virginia, Vt=Vermont, Wis=Wisconsin, Wisc=Wisconsin,
    Wyo=Wyoming, Amer=American, Pkwy=Parkway"""
)
# These are words too, so they are states only after a town or before a word in lower case.
_STATES = table(
    """Ark=Arkansas, Del=Delaware, Ill=Illinois, Ind=Indiana, La=Louisiana, Mass=Massachusetts,
    Miss=Mississippi, Mo=Missouri, Mont=Montana, Ore=Oregon, Pa=Pennsylvania, Tex=Texas,
    Wash=Washington"""
)
# Codes that are also degrees or words (MD, MA, OK, OR) are left out.
_POSTAL = table(
    """AK=Alaska, AZ=Arizona, CA=California, CT=Connecticut, FL=Florida, GA=Georgia, IL=Illinois,
    KS=Kansas, KY=Kentucky, MI=Michigan, MN=Minnesota, NC=North Carolina, NH=New Hampshire,
    NJ=New Jersey, NM=New Mexico, NV=Nevada, NY=New York, PA=Pennsylvania, TN=Tennessee, TX=Texas,
    UT=Utah, VA=Virginia, VT=Vermont, WA=Washington, WI=Wisconsin, WV=West Virginia, WY=Wyoming"""
)
_WEEKDAYS = table("Sun=Sunday, Mon=Monday, Wed=Wednesday, Sat=Saturday")
_PHRASES = {
    rf"N\.Y\b(?!\.[A-Z]){DOT}?": "New York",
    rf"N\.J{DOT}": "New Jersey",
    rf"N\.H{DOT}(?!L)": "New Hampshire",
    rf"N\.(?:M|Mex){DOT}": "New Mexico",
    r"W\. ?Va\b": "West Va",
    r"N\. (?=America|Korea|Carolina|Dakota|Africa|Ireland|Atlantic|Pole)": "North ",
    r"S\. (?=America|Korea|Carolina|Dakota|Africa|Pacific|Pole)": "South ",
    r"U\. (?=of )": "University ",
    r"Ph\. ?D\.?'?s\b": "P.H.D's",
    rf"Ph\. ?D\b{DOT}?": "P.H.D",
    rf"[Jj]r\b{DOT}?": "Junior",
    rf"Sr\b{DOT}?": "Senior",
    rf"(?i:etc)\b{DOT}?": "et cetera",
    rf"(?<=\d(?:st|nd|rd|th) )(?:[Cc]|[Cc]ent){DOT}": "century",
    r"e\.g\.": "for example",
    r"i\.e\.": "that is",
    r"aka\b|a/k/a\b": "A.K.A",
    r"(?:[Vv]s\b\.?|(?<=[\w.] )v\.(?= )|(?<=[a-z] )v(?= [A-Z]))": "versus",
    r"w/o\b": "without",
    r"w/(?= )": "with",
}
_PHRASE = re.compile(START + "(?:" + "|".join(f"({each})" for each in _PHRASES) + ")")
_SAINT_OR_DOCTOR = re.compile(rf"{START}(St|Dr)\b{DOT}?")
_NOT_A_STREET = SMALL_WORDS | vocabulary("these his her visit near like see meet ask call")


def abbreviations(text: str) -> str:
    text = _PHRASE.sub(lambda found: [*_PHRASES.values()][(found.lastindex or 1) - 1], text)
    text = _SAINT_OR_DOCTOR.sub(_saint_or_doctor, text)
    for pattern, forms in _RULES:
        text = _expand(pattern, forms, text)
    return text


def _expand(pattern: re.Pattern[str], forms: Mapping[str, str], text: str) -> str:
    def in_full(found: re.Match[str]) -> str:
        word = forms.get(found[1]) or forms[found[1].lower()]
        word = word[0].upper() + word[1:] if found[1][0].isupper() else word
        return f"{word} " if text[found.end() : found.end() + 1].isalnum() else word

    return pattern.sub(in_full, text)


def _saint_or_doctor(found: re.Match[str]) -> str:
    title, road = ("Saint", "Street") if found[1] == "St" else ("Doctor", "Drive")
    name, following = last_word(found), next_word(found)
    named = name[:1].isupper() or name[:1].isdigit()
    follows_a_name = named and name[-1].isalnum() and name.lower() not in _NOT_A_STREET
    leads_a_name = following[:1].isupper() and following.lower() not in SMALL_WORDS
    is_famous = re.search(r"\b(?:Wall|Main|Baker|Fleet|Downing|Sesame|\d+\w\w) $", before(found))
    return road if follows_a_name and (is_famous or not leads_a_name) else title


def _rule(shape: str, forms: Mapping[str, str]) -> tuple[re.Pattern[str], Mapping[str, str]]:
    return re.compile(START + shape.replace("SHORT", f"({any_of(forms)})")), forms


_RULES = (
    _rule(r"SHORT\b\.?", _TITLES),
    _rule(r"SHORT\.(?= [A-Z])", _BEFORE_A_NAME),
    _rule(r"(?<!\d )(?ai:SHORT)\.(?= ?\d)(?<![A-Z]\.)", _BEFORE_A_NUMBER),
    _rule(r"(?<=\d )(?ai:SHORT)\.(?= ?\d)", {"no": "number", "op": "opus"}),
    _rule(rf"(?ai:SHORT){DOT}(?!\w)", _ANY_CASE),
    _rule(rf"SHORT(?:{DOT}(?=.)(?!\.$)|\b(?= \d))", _CAPITALISED),
    _rule(r"(?<=[a-z], )SHORT\b", _POSTAL),
    _rule(rf"(?<=[a-z], )SHORT{DOT}", _STATES | _CAPITALISED),
    _rule(r"SHORT\.(?=,? [A-Z][a-z]{2,8} \d\d?\b)", _WEEKDAYS),
    _rule(r"SHORT\.(?=[,;']| [a-z&])", _STATES),
    _rule(r"(?<=\b(?:in|of|to) )SHORT(?=\.$)", _CAPITALISED),
)
