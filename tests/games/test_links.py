import itertools
import json
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.cli import main
from fireworks.engine import TABLETOP, Ending, Game, Mode, Play
from fireworks.games.errors import BadGameFile, FileProblem
from fireworks.games.reader import read_game_argument, read_game_text
from fireworks.games.record import Note
from fireworks.games.writer import fitted_to_hanab_live, game_document, hanab_live_document, hanab_live_link
from fireworks.storage.stored_game import game_text, record_from
from fireworks.text.files import file_error_sentence
from tests.pictures import after, deal, record_of

LINK = (
    "https://hanab.live/shared-replay-json/515wipnaimquazkusknb-p3sxvxgowkld1haqcbmc-p0vryffhtgjeufldr2,0"
    "-3odaeaiaoarscahaklaa-qldweavbmb0aaaua1sek-abcagbjapgaa7aypba2b-sgeaCb91ba3bBaFaGpcb-xkcxaaKbAaElcb5"
    "aManw-ca4afobbRaLaS,11"
)
CODE = LINK.rpartition("/")[2]


def played(seed, players=3, **how):
    rng, game = Random(seed), Game.deal(players, seed=seed, **how)
    while not game.board.ending:
        game = game.after(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        CODE,
        f"Look at this: {LINK}, we nearly had it.",
        f"```\n{LINK}\n```",
        f"[our game]({LINK.replace('shared-', '')})",
        LINK.replace("-p3", "-\n  p3"),
        LINK.replace(",", "%2C"),
        f"{LINK},p5v11s1",
    ],
)
def test_a_link_is_read_with_whatever_is_around_it(text):
    board = read_game_text(text).game.board
    assert (board.mode, board.turn, board.score) == (Mode.LIMITED_WILDCARDS, 56, 28)


def test_a_link_gives_its_turn_and_is_an_argument_of_the_commands(capsys):
    assert read_game_argument(f"{LINK}#12").turn == 12
    assert main(["check", LINK, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["variant"] == "Dark Rainbow (6 Suits)"


def test_a_link_that_is_cut_anywhere_says_so():
    for length in range(len(LINK) - len(CODE), len(LINK)):
        with pytest.raises(BadGameFile) as refusal:
            read_game_text(LINK[:length])
        assert "link is cut short" in file_error_sentence(refusal.value)


def test_a_changed_link_gives_a_game_or_a_refusal_in_one_line_without_talk_of_json():
    rng, refusals = Random(1), []
    for _ in range(400):
        letters = list(CODE)
        for _ in range(rng.randint(1, 3)):
            letters[rng.randrange(len(letters))] = rng.choice(["", "a", "Z", "9", ",", "0", "é", "#", "aa"])
        try:
            read_game_text(LINK.replace(CODE, "".join(letters)))
        except BadGameFile as error:
            refusals.append(file_error_sentence(error))
    assert len(refusals) > 300
    assert [text for text in refusals if any(word in text for word in ("\n", "JSON", "deck["))] == []


def test_a_numbered_replay_is_told_how_to_be_exported():
    with pytest.raises(BadGameFile) as refusal:
        read_game_text("https://hanab.live/shared-replay/123456#4")
    assert "/copy" in file_error_sentence(refusal.value)


def test_the_sites_own_link_is_written_again_letter_for_letter():
    link = hanab_live_link(record_of(read_game_text(LINK).game))
    assert link.replace("-", "") == LINK.replace("-", "")


@pytest.mark.parametrize("seed", range(8))
def test_a_link_holds_the_game_whoever_went_first(seed):
    game = played(seed, players=2 + seed % 5, mode=Mode("Rainbow & Brown (5 Suits)"), rules=TABLETOP)
    again = read_game_text(hanab_live_link(record_of(game))).game
    assert replace(again.board, setup=game.board.setup) == game.board


def test_a_link_cannot_hold_other_hand_sizes_but_a_file_for_the_site_can():
    record = record_of(played(1, rules=replace(TABLETOP, extra_cards=1)))
    assert read_game_text(json.dumps(hanab_live_document(record))).game == record.game
    with pytest.raises(BadGameFile) as refusal:
        hanab_live_link(record)
    assert refusal.value.cause is FileProblem.HANDS_IN_A_LINK


def test_a_speedrun_ends_with_its_first_lost_five_but_only_in_the_sites_files():
    record = record_of(after(deal("r5 g2 b3 w4 y5", "r2 r3 g1 b1 y2", rules=TABLETOP), "play r5"))
    for document, ending in ((hanab_live_document(record), Ending.STOPPED), (game_document(record), None)):
        document["options"]["speedrun"] = True
        assert read_game_text(json.dumps(document)).game.board.ending is ending


def test_a_game_that_the_site_ended_early_stays_over_in_the_library_and_in_our_files():
    for seed in itertools.count():
        game = Game.deal(2, rules=TABLETOP, seed=seed)
        while game.board.turns_left != 1 and not game.board.ending:
            game = game.after(next(move for move in game.legal_moves() if not isinstance(move, Play)))
        ended = read_game_text(json.dumps(hanab_live_document(record_of(game)))).game
        if ended.board.ending and not game.board.ending:
            break
    record = record_of(ended)
    assert ended.board.ending is Ending.NO_PLAYABLE_CARDS
    assert (
        record_from(game_text(record)).game == read_game_text(json.dumps(game_document(record))).game == ended
    )


@pytest.mark.parametrize("letter", ["a", "花", '"'])
def test_a_file_for_the_site_fits_its_message_and_only_long_notes_are_shortened(
    letter, library, tmp_path, capsys
):
    notes = (Note(0, 0, "r1, f"), *(Note(seat, card, letter * 200) for seat in (1, 2) for card in range(20)))
    library.add(replace(record_of(played(1, rules=TABLETOP)), notes=notes))
    file = tmp_path / "out.json"
    assert main(["export", "1", str(file), "--hanab-live"]) == 0
    assert "notes are shortened" in capsys.readouterr().err
    game = json.loads(file.read_bytes())
    message = {
        "source": "json",
        "gameJSON": game,
        "visibility": "shared",
        "shadowingPlayerIndex": -1,
        "spoilerFree": False,
    }
    sent = f"replayCreate {json.dumps(message, separators=(',', ':'), ensure_ascii=False)}"
    assert 7900 < len(sent.encode()) <= 8192
    assert game["notes"][0][0] == "r1, f"
    assert game["notes"][1][0].endswith(f"{letter}…")


def test_notes_that_fit_the_site_are_left_whole():
    record = replace(record_of(played(1, rules=TABLETOP)), notes=(Note(0, 0, "a" * 200),))
    assert fitted_to_hanab_live(record) == record
