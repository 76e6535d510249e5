"""What the chooser is shown of a position and of a move. Each feature is scaled to lie roughly within ±2."""

from typing import TypeAlias

from fireworks.bots.beliefs import Belief, Cards
from fireworks.bots.bot import Decision
from fireworks.bots.conventions.advanced import TrashPush
from fireworks.bots.conventions.finesses import Bluff
from fireworks.bots.dangers import about_to_bomb, chop_loss, danger, has_visible_duplicate, loss
from fireworks.bots.face_masks import BIT, OF_RANK, RANK, Faces, doubt, is_single, predecessors, successors
from fireworks.bots.hint_values import RatedHint, chance_that_i_hold, claimed_before, distance
from fireworks.bots.situation import SignalDiscard, Situation
from fireworks.engine import MAX_HINTS, Discard, Discarded, Hint, Hinted, Seat, Suit

Features: TypeAlias = dict[str, float]
"""Any that is left out is 0."""

_MOST = 3.0  # points of loss or danger that a feature shows


class Describer:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._known = now.knowledge
        self._held = self._kept = 0  # by my teammates
        for hand in now.knowledge.hands:
            for card in hand:
                self._held |= card.face
                self._kept |= card.face if card.is_kept else 0
        self._best_hint = max([hint.value for hint in now.hints], default=0.0)

    def position(self, usual: Decision) -> Features:
        return {
            "always": 1,
            "rules_would_hint": isinstance(usual.move, Hint),
            "rules_would_discard": isinstance(usual.move, Discard),
            "best_hint_value": _within(-2, self._best_hint, 6) / 2,
            **self._board(),
            **self._my_hand(),
            **self._teammates(),
            **self._cards_to_come(),
        }

    def play(self, card: Belief) -> Features:
        now = self._now
        needs = now.needs
        return {
            "play": 1,
            "play_may_not_fit": 3 * (1 - now.chance(card, needs.playable)),
            "play_risks": now.cost(card, ~needs.playable),
            "play_is_low": now.chance(card, OF_RANK[1] | OF_RANK[2])
            - now.chance(card, OF_RANK[4] | OF_RANK[5]),
            "play_is_a_five": now.chance(card, OF_RANK[5]),
            "play_is_the_oldest": card in now.plays[:1],
            "play_is_the_newest": card in now.plays[-1:],
            "play_was_a_focus": card.meant_on is not None,
            "play_was_just_told": card.id in self._known.just_told[now.me],
            "play_is_known": is_single(now.options[card]),
            "play_is_a_last_copy": now.chance(card, needs.last_copies),
            "play_has_a_twin_in_sight": now.chance(card, self._held),
            "play_leads_to_a_held_card": now.chance(card, predecessors(self._held & needs.wanted)),
            "play_leads_to_a_kept_card": now.chance(card, predecessors(self._kept & needs.wanted)),
        }

    def discard(self, card: Belief) -> Features:
        cost = self._now.cost(card)
        return {
            "discard": 1,
            "discard_is_unchecked": card is self._now.oldest and cost > 0 and self._known.is_chop_unchecked,
            "discard_is_useless": not cost,
            "discard_risks": 2 * cost,
            "discard_is_kept": card.is_kept,
        }

    def signal_discard(self, signal: SignalDiscard) -> Features:
        features = self.discard(signal.card)
        if signal.is_a_warning or not signal.about:
            return features | {"discard_warns": 1}
        face = signal.about.face
        return (
            features
            | self._gain(signal.seat, face)
            | {"chance_of_doubles": 2 * chance_that_i_hold(self._known, face)}
        )

    def hint(self, hint: RatedHint) -> Features:
        known = self._known
        cue = hint.cue
        needs = known.needs
        meant = hint.meant
        left_unhinted = needs.playable & ~known.promised() & ~hint.gained
        return {
            "hint": 1,
            "hint_value": _within(-2, hint.value, 6) / 2,
            "hint_is_worse_than_the_best": _within(-2, self._best_hint - hint.value, 4) / 2,
            "hint_averts": _within(-_MOST, hint.averted, _MOST),
            "hint_informs": 4 * hint.information,
            "hint_is_a_colour": isinstance(cue.hint.about, Suit),
            "hint_is_on_the_chop": cue.is_on_the_chop,
            "hint_is_to_the_next": hint.seat == self._now.teammates[0],
            "hint_calls": bool(meant and meant.is_asking and not isinstance(meant, Bluff | TrashPush)),
            "hint_bluffs": isinstance(meant, Bluff),
            "hint_pushes": isinstance(meant, TrashPush),
            "then_chop_loss": min(chop_loss(known, hint.seat, cue.hand), _MOST),
            "then_danger": min(danger(known, hint.seat, cue.hand, hint.options, hint.is_busy), _MOST),
            "then_kept_cards": _kept_cards(cue.hand),
            "then_plays": sum([not faces & ~needs.playable for faces in hint.options]),
            "then_has_junk": needs.has_junk(hint.options) - needs.has_junk(known.options(hint.seat)),
            "then_would_bomb": bool(about_to_bomb(known, cue.hand, hint.options)),
            "then_unhinted_plays": sum(
                [bool(not card.is_kept and card.face & left_unhinted) for card in cue.hand]
            ),
            **self._gain(hint.seat, hint.gained),
            **self._touches(hint),
        }

    def _board(self) -> Features:
        board = self._now.board
        pace = self._now.needs.pace
        return {
            "tokens": board.hints / 4 - 1,
            "no_token": board.hints == 0,
            "one_token": board.hints == 1,
            "two_tokens": board.hints == 2,
            "all_tokens": board.hints == MAX_HINTS,
            "pace": min(pace, 12) / 4 - 1,
            "pace_at_most_0": pace <= 0,
            "pace_at_most_1": pace <= 1,
            "pace_at_most_2": pace <= 2,
            "deck": board.deck_size / 15 - 1,
            "deck_is_empty": board.deck_size == 0,
            "deck_at_most_1": board.deck_size <= 1,
            "deck_at_most_3": board.deck_size <= 3,
            "deck_at_most_7": board.deck_size <= 7,
            "one_bomb": board.bombs == 1,
            "two_bombs": board.bombs == 2,
        }

    def _my_hand(self) -> Features:
        now = self._now
        needs = now.needs
        oldest = now.oldest
        last = now.view.events[-1]
        lost = BIT[last.face] if isinstance(last, Discarded) else 0
        may_be_its_twin = oldest and lost & needs.last_copies & oldest.possible
        return {
            "my_plays": len(now.plays),
            "i_have_junk": bool(now.junk),
            "i_have_no_chop": not oldest,
            "my_chop_risks": 2 * now.cost(oldest) if oldest else 0,
            "my_kept_cards": _kept_cards(self._known.hands[now.me]),
            "my_useful_cards": sum([not faces & ~needs.wanted for faces in now.options.values()]) / 2,
            "my_chop_is_unchecked": self._known.is_chop_unchecked,
            "after_a_hint": isinstance(last, Hinted),
            "after_a_discard": bool(lost),
            "double_discard_risks": needs.worth[lost] / 2 if may_be_its_twin else 0,
        }

    def _teammates(self) -> Features:
        now = self._now
        known = self._known
        players = len(known.hands)
        seats = [(now.me + step) % players for step in range(1, players)]
        dangers = [min(now.danger(seat), _MOST) for seat in seats] + [0.0] * 4
        plays = [len(known.plays(seat)) for seat in seats] + [0]
        hand = known.hands[seats[0]]
        unkept = [card for card in hand if not card.is_kept]
        return {
            "next_danger": dangers[0],
            "next_plays": plays[0],
            "next_has_junk": now.needs.has_junk(known.options(seats[0])),
            "next_chop_loss": min(chop_loss(known, seats[0], hand), _MOST),
            "next_second_chop_loss": min(loss(known, seats[0], unkept[1]), _MOST) if unkept[1:] else 0,
            "next_kept_cards": _kept_cards(hand),
            "next_useful_cards": len({card.face for card in hand if card.face & now.needs.wanted}) / 2 - 1,
            "second_danger": dangers[1],
            "second_plays": plays[1],
            "later_danger": dangers[2] + dangers[3] + dangers[4],
            "busy_teammates": sum([count > 0 for count in plays]) / 2,
        }

    def _cards_to_come(self) -> Features:
        needs = self._now.needs
        promised = self._known.promised()
        unpromised = needs.wanted & ~promised
        return {
            "wanted": needs.wanted.bit_count() / 10 - 1,
            "promised": promised.bit_count() / 2,
            "still_to_hint": (unpromised & ~self._kept).bit_count() / 8 - 1,
            "fitting_in_sight": (unpromised & needs.playable & self._held).bit_count() / 2,
            "fitting_unseen": (unpromised & needs.playable & ~self._held).bit_count() / 2,
            "low_cards_unseen": (unpromised & ~self._held & ~OF_RANK[4] & ~OF_RANK[5]).bit_count() / 4,
        }

    def _gain(self, seat: Seat, gained: Faces) -> Features:
        """Of a move that gets these faces played."""
        known = self._known
        return {
            "gains": gained.bit_count(),
            "gain_is_low": (5 - RANK[gained & -gained]) / 2 if gained else 0,
            "gain_leads_to_held_cards": (successors(gained) & ~gained & self._held).bit_count(),
            "receiver_is_later": (seat - known.me - 1) % len(known.hands) / 2,
            "receiver_plays": len(known.plays(seat)),
        }

    def _touches(self, hint: RatedHint) -> Features:
        known = self._known
        needs = known.needs
        claimed = claimed_before(known, hint.seat)
        good = bad = last_copies = twins = 0
        doubles = far = vague = 0.0
        for card, is_new, _, faces in hint.changes:
            if not is_new:
                continue
            if card.face & needs.wanted & ~claimed:
                good += 1
                last_copies += bool(card.face & needs.last_copies)
            else:
                bad += bool(faces & needs.wanted)
            claimed |= card.face
            if card.face & needs.wanted:
                twins += has_visible_duplicate(known, card)
                doubles += 2 * chance_that_i_hold(known, card.face)
                far += distance(known, card.face) / 2
                vague += doubt(faces) / 2
        return {
            "good_touches": good,
            "bad_touches": bad,
            "touched_last_copies": last_copies,
            "touched_twins": twins,
            "chance_of_doubles": doubles,
            "touched_are_far": far,
            "touched_are_vague": vague,
        }


def _kept_cards(hand: Cards) -> float:
    return sum([card.is_kept for card in hand]) / 2 - 1


def _within(low: float, value: float, high: float) -> float:
    return max(low, min(value, high))
