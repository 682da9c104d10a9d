"""Seeded properties, over the whole bundled catalogue."""

import csv
import io
import random
from contextlib import suppress

import pytest
from sample_cards import CATALOGUE, copies, read, spirit

from bscli.cards.catalogue import Catalogue, load_catalogue
from bscli.cards.files import read_stream
from bscli.decks.export import export
from bscli.decks.formats import load_format
from bscli.decks.legality import judge
from bscli.decks.sources import parse_lists
from bscli.errors import BsError, DeckError

LINES = [
    *("{n} {card}", "{n}x {card}", "{n} : {card}", "{card} x{n}", "{card}×{n}", "{card} {n}枚"),
    *("{card} {n} a comment", "{card} {n} ใบ", "- {card} ({n})", "{card}: {n} # 2 more?"),
    *("{n}x{id}", "{n}x {id}: {card}", "{id} {card} R ({n})", "{n}\t{card}", "| {card} | {n} |"),
]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
DISGUISES = [str, str.lower, lambda s: s.translate(FULL_WIDTH), lambda s: s.replace("・", "･")]


def unique_names(catalogue):
    return [
        (card, name)
        for card in catalogue
        for name in (card.name, card.name_ja)
        if name and len(catalogue.named(name)) == 1
    ]


def random_rows(rng, names):
    chosen = {card.id: name for card, name in rng.sample(names, 14)}
    return [(rng.randint(1, 3), number, name) for number, name in chosen.items()]


def write_list(rng, rows):
    form = rng.choice([*LINES, "bare", "several", "table"])
    if form == "bare":
        lines = [name for count, _, name in rows for _ in range(count)]
    elif form == "several":
        cards = [f"{name}×{count}" for count, _, name in rows]
        lines = [" ".join(cards[start : start + 4]) for start in range(0, len(cards), 4)]
    elif form == "table":
        table = io.StringIO()
        writer = csv.writer(table, delimiter=rng.choice(",;\t"), lineterminator="\n")
        writer.writerows([("Cost", "Name", "Qty"), *((5, name, n) for n, _, name in rows)])
        return "My deck\n" + table.getvalue()
    else:
        lines = [form.format(n=count, id=number, card=name) for count, number, name in rows]
    for extra in rng.sample(["", "# a comment", "Spirits:", "【マジック】", "// ตัวหลัก"], 2):
        lines.insert(rng.randrange(len(lines)), extra)
    title = rng.choice(["", "My deck\n", "【赤速攻】\n", "เด็คแดง\n\n"])
    return rng.choice(DISGUISES)(title + "\n".join(lines))


@pytest.mark.parametrize("seed", range(4))
def test_any_deck_in_any_form_reads_back_the_same(seed):
    rng = random.Random(seed)
    catalogue = load_catalogue()
    names = unique_names(catalogue)
    for _ in range(50):
        rows = random_rows(rng, names)
        text = write_list(rng, rows)
        deck = read(text, catalogue)
        assert copies(deck) == {number: count for count, number, _ in rows}, text
        assert deck.unread + deck.warnings == [], text


def test_every_name_in_the_catalogue_reads_as_its_card():
    catalogue = load_catalogue()
    names = unique_names(catalogue)
    for start in range(0, len(names), 300):
        batch = names[start : start + 300]
        deck = read("\n".join(f"{name} 2" for _, name in batch), catalogue)
        assert [(entry.count, entry.card) for entry in deck.entries] == [(2, c) for c, _ in batch]


def decoded(text, encoding):
    return read_stream(io.BytesIO(text.encode(encoding)), "list", megabytes=1, error=DeckError)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "cp874"])
def test_any_deck_in_any_encoding_reads_back_the_same(encoding):
    rng = random.Random(encoding)
    catalogue = load_catalogue()
    names = [
        (card, name)
        for card, name in unique_names(catalogue)
        if name.encode(encoding, "ignore").decode(encoding) == name
    ]
    japanese = ("赤のデッキ", ["{card}×{n}", "{card} {n}枚", "{n} {id}"])
    thai = ("เด็คสีแดง", ["{card} {n} ใบ", "{n} {card} # ตัวหลัก"])
    for _ in range(20):
        title, forms = {"cp932": japanese, "cp874": thai}.get(
            encoding, rng.choice([japanese, thai])
        )
        form, rows = rng.choice(forms), random_rows(rng, names)
        lines = [form.format(n=count, id=number, card=name) for count, number, name in rows]
        deck = read(
            decoded(rng.choice(["\n", "\r\n", "\r"]).join([title, *lines]), encoding), catalogue
        )
        assert copies(deck) == {number: count for count, number, _ in rows}


def test_shift_jis_that_is_all_katakana_and_times_signs_is_text():
    text = "エンバー・パップ×3\nフェニックス×2\nノヴァ×3\n"
    assert decoded(text, "cp932") == text


@pytest.mark.parametrize("form", ["text", "csv", "arena"])
@pytest.mark.parametrize("language", ["en", "ja", "th", "list"])
def test_an_export_reads_back_as_the_same_deck(form, language):
    awkward = ["=SUM(A1)", "A # B", 'Say "hi"; go|now', "Wolf x2", "Trio (3)", "Sideboard"]
    catalogue = Catalogue([*CATALOGUE, *(spirit(f"MY-{i}", n) for i, n in enumerate(awkward))])
    text = "".join(f"{1 + i % 3} {card.id}\n" for i, card in enumerate(catalogue)) + "2 TS09-001\n"
    if form != "arena":
        text += "2 Mystery\n1 Phoenix (Revival)\n3 Star Drake"
    deck = read(text, catalogue)
    written = export(deck, form, language)
    assert copies(read(written.removeprefix("\ufeff"), catalogue)) == copies(deck)
    assert ",=" not in written


@pytest.mark.parametrize("seed", range(4))
def test_arbitrary_text_raises_only_our_own_errors(seed):
    rng = random.Random(seed)
    pieces = [
        *"\n\n\n   \t,;|\"'#()[]【】:x×X*-./{}=・枚†0123３๓②\x1b\u200b\u2028",
        *("Ember Pup", "苔ガニ", "Star Drake", "Unit 7", "TS01-001", "TS09-001", "Revival", "red"),
        *("name", "count", "Sideboard", "Spirits", "Total", "Deck:", "http://a", "9" * 30, "R"),
    ]
    rules = load_format()
    accepted = 0
    for _ in range(400):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 25)))
        with suppress(BsError):
            for deck in parse_lists(text, "list", "list", CATALOGUE):
                judge(deck, rules, CATALOGUE)
                assert all(str(entry.mention) for entry in deck.entries), text
                accepted += bool(export(deck, "text"))
    assert accepted > 100


@pytest.mark.parametrize("form", ["text", "csv"])
@pytest.mark.parametrize(
    "typed", ["3 TS01-001 Em(Revival)ber", "count,id,name\n3,TS01-001,Ember x1 x1 Pup"]
)
def test_a_garbled_name_beside_a_number_is_not_exported(form, typed):
    text = export(read(typed), form, "list")
    assert text.splitlines()[-1].replace(",", " ") == "3 TS01-001 Ember Pup"


def test_utf_8_with_a_few_accents_is_not_taken_for_shift_jis():
    text = "3 Zoë Café-Façôdô\n"
    assert read_stream(io.BytesIO(text.encode()), "cards", megabytes=1, error=DeckError) == text
