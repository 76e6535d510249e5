"""What a hint is worth, in points: what its receiver would make of it, and what loss it would prevent."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from fireworks.bots.beliefs import Belief, Cards, Habit, chop
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.conventions.advanced import TrashPush
from fireworks.bots.conventions.cue import Cue, is_time_to_wait
from fireworks.bots.conventions.finesses import Bluff
from fireworks.bots.conventions.reading import read_hint
from fireworks.bots.dangers import about_to_bomb, chop_loss, danger, has_visible_duplicate, loss, would_bomb
from fireworks.bots.face_masks import RANK, Faces, doubt, successors
from fireworks.bots.foresight import foresee, true_meanings
from fireworks.bots.knowledge import Knowledge, Mind, in_line, playable_in_sequence
from fireworks.bots.meaning import Meaning
from fireworks.bots.partners import Reading
from fireworks.engine import Hinted, Seat

_LATE_DECK = 6
_LOW_PACE = 2
_AMPLE_ROOM = 3  # cards of a hand that are not being kept for later


class Change(NamedTuple):
    """One card of the receiver's hand, across the hint."""

    card: Belief
    is_new: bool
    before: Faces
    after: Faces


class RatedHint(Struct, eq=False):
    cue: Cue
    meant: Meaning | None
    minds: dict[Seat, Mind]  # of its receiver, and of anyone whom it calls on
    changes: list[Change]
    gained: Faces  # that it gets played
    is_busy: bool  # its receiver will have a card to play
    averted: float = 0.0  # the danger that it takes away
    information: float = 0.0
    misplay_risk: float = 0.0  # with a stranger, who may guess
    value: float = 0.0
    reason: Reason = Reason()

    @property
    def decision(self) -> Decision:
        return Decision(self.cue.hint.move, self.reason)

    @property
    def seat(self) -> Seat:
        return self.cue.hint.to

    @property
    def options(self) -> list[Faces]:
        return self.minds[self.seat].options


def rate_hint(known: Knowledge, hint: Hinted) -> RatedHint | None:
    """None for a hint that would be misread, or would puzzle its receiver."""
    seat = hint.to
    weights = known.weights
    cue = Cue(known, hint)
    signal = read_hint(cue)
    has_to_be_true = bool(signal.meanings) and known.readings[seat] is not Reading.LITERAL
    if has_to_be_true and not true_meanings(known, signal):
        return None
    forecast = foresee(known, signal, cue)
    meant = forecast.meant
    if forecast.misled or (has_to_be_true and not meant):
        return None
    old = known.options(seat)
    new = forecast.minds[seat].options
    changes = [
        Change(card, card.touched and not earlier.is_kept, before, after)
        for earlier, card, before, after in zip(cue.before, cue.hand, old, new, strict=True)
    ]
    if any(_deceives(known, change) for change in changes):
        return None

    gained = _promised_after(known, cue, forecast.minds) & ~known.promised()
    rated = RatedHint(cue, meant, forecast.minds, changes, gained, _is_answered_in_time(known, cue, meant))
    rated.averted = danger(known, seat, cue.before, old) - danger(known, seat, cue.hand, new, rated.is_busy)
    rated.information = _worth_of_information(known, changes)
    value = _worth_of_touches(known, seat, changes) + rated.information
    value += _worth_of_plays(known, rated) + weights.averted_danger * rated.averted
    if known.board.hints == 1:  # no token will be left to save it with
        value -= weights.last_token * chop_loss(known, seat, cue.hand)
    if known.partners[seat].is_a_stranger:
        worth, rated.misplay_risk = _worth_to_a_stranger(known, rated)
        value += worth - rated.misplay_risk
        value -= weights.crowding * (_crowding(known, cue.hand) - _crowding(known, cue.before))
    rated.value = value
    rated.reason = _reason(known, rated)
    return rated if _would_make_sense(known, rated) else None


def best_hint(hints: Iterable[RatedHint]) -> RatedHint | None:
    return max(hints, key=lambda hint: hint.value, default=None)


def _is_answered_in_time(known: Knowledge, cue: Cue, meant: Meaning | None) -> bool:
    """The focus will fit by its holder's turn, since those who move before them lead up to it."""
    if not meant or not meant.calls or isinstance(meant, Bluff | TrashPush):
        return False
    steps = [(seat - known.me) % len(known.hands) for seat in (*[c.seat for c in meant.calls], cue.hint.to)]
    return meant.calls[0].is_asked and steps == sorted(set(steps))


def _worth_to_a_stranger(known: Knowledge, rated: RatedHint) -> tuple[float, float]:
    """And its risk. They may need to be told a card in full, or may play the one that is likeliest to fit."""
    cue = rated.cue
    seat = rated.seat
    gained = rated.gained
    partner = known.partners[seat]
    weights = known.weights
    playable = known.needs.playable
    half_told = [each for each in rated.changes if each.card.face & playable & ~gained & ~known.promised()]
    worth = weights.half_told * any(each.is_new for each in half_told)
    chances = [known.tempting(seat, card) for card in cue.touched]
    risk = 0.0
    if not known.has_a_bomb_to_spare and max(chances):  # any play that they make may end the game
        risk += weights.last_bomb * partner.slips.rate * known.board.score
    if not 0 < max(chances) < 1:
        return worth + weights.certain * (max(chances) == 1 and bool(gained)), risk
    pairs = zip(cue.touched, chances, strict=True)
    likeliest = [card for card, chance in pairs if chance >= 0.8 * max(chances)]
    focus = cue.focus
    is_pointed = (
        focus is not None
        and cue.habit is Habit.SINGLE
        and focus.meant_on == known.board.turn
        and not focus.meant & ~focus.to_play
    )
    for card in likeliest:
        is_it = is_pointed and card is focus
        chance = (partner.follows if is_it else partner.guesses).rate / len(likeliest)
        if not card.face & playable:
            cost = weights.guessed_bomb + weights.later_bombs * known.board.bombs + loss(known, seat, card)
            risk += chance * cost
        elif not card.face & (gained | known.promised()):
            worth += chance * weights.guessed_play
    return worth, risk


def _crowding(known: Knowledge, hand: Cards) -> int:
    """A stranger may discard while they wait for a second hint, and so needs cards to spare."""
    room = sum([not card.is_kept or bool(card.face & known.needs.playable) for card in hand])
    return max(0, _AMPLE_ROOM - room) ** 2


def _deceives(known: Knowledge, change: Change) -> bool:
    """Its holder would rule out what the card is, and that matters."""
    face = change.card.face
    if change.after & face or not change.before & face:
        return False
    return bool(face & known.needs.wanted) or would_bomb(known, change.card, change.after)


def claimed_before(known: Knowledge, seat: Seat) -> Faces:
    """The faces that would be second copies if a hint to this seat touched them."""
    claimed = known.visible(seat).claimed | known.promised()
    for card in known.hands[seat]:
        claimed |= card.face if card.is_kept else 0
    return claimed


def _worth_of_touches(known: Knowledge, seat: Seat, changes: list[Change]) -> float:
    needs = known.needs
    weights = known.weights
    claimed = claimed_before(known, seat)
    worth = 0.0
    for card, is_new, _, faces in changes:
        if not is_new:
            continue
        if card.face & needs.wanted & ~claimed:
            worth += weights.touch + weights.touch_last_copy * bool(card.face & needs.last_copies)
            worth -= weights.far * distance(known, card.face) + weights.vague * doubt(faces)
            worth -= weights.double * chance_that_i_hold(known, card.face)
        else:
            worth += -weights.bad_touch if faces & needs.wanted else weights.touch_known_junk
        claimed |= card.face
    return worth * (1 - weights.late_touch * (known.board.deck_size < _LATE_DECK))


def _worth_of_information(known: Knowledge, changes: list[Change]) -> float:
    weights = known.weights
    worth = 0.0
    for card, is_new, before, after in changes:
        if not is_new:
            per_bit = weights.information if card.touched else weights.side_information
            worth += per_bit * (doubt(before) - doubt(after))
        worth += weights.correction * bool(card.face & after & ~before)
    return worth


def _worth_of_plays(known: Knowledge, rated: RatedHint) -> float:
    weights = known.weights
    gained = rated.gained
    meant = rated.meant
    focus = rated.cue.focus
    worth = 0.0
    if meant and focus and focus.face & known.needs.playable and has_visible_duplicate(known, focus):
        worth -= weights.other_copy
    if meant and meant.is_asking and not isinstance(meant, TrashPush):
        worth += weights.bluff if isinstance(meant, Bluff) else weights.finesse
        for call in meant.calls:
            worth -= weights.double * chance_that_i_hold(known, known.my_sight()[call.card]) * call.is_blind
    if gained:
        following = successors(gained) & ~gained
        worth += gained.bit_count() + weights.low_card * (5 - RANK[gained & -gained])
        worth += weights.unlocks * sum([bool(card.face & following) for hand in known.hands for card in hand])
        worth += weights.idle_player * (not known.plays(rated.seat))
        worth += weights.short_of_time * (known.needs.pace <= _LOW_PACE)
        worth -= weights.later * ((rated.seat - known.me - 1) % len(known.hands))
    return worth


def distance(known: Knowledge, face: Faces) -> int:
    """How many cards must be played before a needed one fits."""
    steps = 0
    while not face >> steps & known.needs.playable:
        steps += 1
    return steps


def chance_that_i_hold(known: Knowledge, face: Faces) -> float:
    chance = 0.0
    if not face & known.needs.last_copies:
        for card, faces in zip(known.hands[known.me], known.options(known.me), strict=True):
            if card.touched and faces & face:
                chance += 1 / faces.bit_count()
    return chance


def _promised_after(known: Knowledge, cue: Cue, minds: dict[Seat, Mind]) -> Faces:
    cards = []
    for seat, hand in enumerate(known.hands):
        if seat in minds:
            cards += in_line(cue.hand if seat == cue.hint.to else hand, minds[seat])
        else:
            cards += known.in_line(seat)
    return playable_in_sequence(known.needs, cards)


def _reason(known: Knowledge, rated: RatedHint) -> Reason:
    """What the hint is really for: the first of these that is true of it."""
    cue = rated.cue
    meant = rated.meant
    focus = cue.focus if meant else None
    needs = known.needs
    if isinstance(meant, TrashPush):
        return Reason(meant.GIVEN, meant.calls[0].card)
    if focus and meant and meant.is_asking:
        return Reason(meant.GIVEN, focus.id)
    wrong = about_to_bomb(known, cue.before, known.options(rated.seat))
    if wrong and not about_to_bomb(known, cue.hand, rated.options):
        return Reason(Why.TO_CORRECT, wrong.id)
    gets_played = [card for card in reversed(cue.hand) if card.touched and card.face & rated.gained]
    gets_played.sort(key=lambda card: (card is not focus, not card.face & needs.playable))
    if focus in gets_played:
        return Reason(Why.TO_PLAY, gets_played[0].id)
    oldest = chop(cue.before) if cue.is_on_the_chop else None
    is_only_kept = bool(meant or rated.gained) and not any(card in cue.touched for card in gets_played)
    if oldest and loss(known, rated.seat, oldest) and (oldest.face & needs.last_copies or is_only_kept):
        return Reason(Why.TO_SAVE, oldest.id)
    if rated.gained:  # perhaps a card that the hint misses, or that another player holds
        cards = gets_played or [card for hand in known.hands for card in hand if card.face & rated.gained]
        return Reason(Why.TO_PLAY, cards[0].id if cards else None)
    if (spared := chop(cue.hand)) and rated.averted > 0 and needs.has_junk(rated.options):
        return Reason(Why.TO_SPARE, spared.id)
    if fitting := [card for card in cue.new if card.face & needs.playable]:
        return Reason(Why.TO_TELL, fitting[-1].id)
    if useful := [card for card in cue.new if card.face & needs.wanted]:
        return Reason(Why.TO_KEEP, (cue.focus if cue.focus in useful else useful[-1]).id)
    told = [each.card for each in rated.changes if each.card in cue.touched and each.after != each.before]
    return Reason(Why.TO_TELL, told[-1].id) if told else Reason(Why.TO_WAIT)


def _would_make_sense(known: Knowledge, rated: RatedHint) -> bool:
    cue = rated.cue
    why = rated.reason.why
    tells_nothing = not any(map(cue.tells_of, cue.hand))
    if why is Why.TO_WAIT or (tells_nothing and not cue.new):
        return why is Why.TO_WAIT and is_time_to_wait(known)
    if rated.meant or cue.is_a_correction or is_time_to_wait(known):
        return True
    if why is Why.TO_KEEP and cue.hint.about != 5 and not cue.is_on_the_chop:
        return False  # its cards are in no danger
    # Someone who plays conventions would look for a meaning in a newly touched card, unless it is a 5.
    expects_a_meaning = known.readings[rated.seat] is Reading.CONVENTIONS and cue.hint.about != 5
    return not (
        expects_a_meaning and any(each.is_new and each.after & known.needs.wanted for each in rated.changes)
    )
