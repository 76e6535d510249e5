"""The numbers behind a bot's judgement, for tables of 2, of 3, and of more.

They come from games on seeds below a million. Each deal is played twice: every weight under trial is low in
one game and high in the other, at random. Measure on other seeds.
"""

from functools import cache
from math import inf


class Weights:
    def __init__(self, players: int, strangers: bool) -> None:
        def by_size(two: float, three: float, more: float) -> float:
            return {2: two, 3: three}.get(players, more)

        # What a hint gains. A card that it gets played is worth 1.
        self.low_card = by_size(0.15, 0.11, 0.11)  # for each number below 5 of the lowest card played
        self.idle_player = by_size(0.38, 0.46, 0.42)  # its receiver had nothing to play
        self.short_of_time = by_size(0.71, 0.58, 0.45)  # it gets a card played when pace is low
        self.unlocks = by_size(0.38, 0.1, 0.14)  # for each card in sight that can follow
        self.finesse = by_size(0, 0.35, 0.4)
        self.bluff = by_size(0, 0.3, 0.3)
        self.touch = by_size(0.82, 0.8, 0.8)  # for each useful card that it touches
        self.touch_last_copy = by_size(0.63, 0.54, 0.53)
        self.touch_known_junk = by_size(0.19, 0.26, 0.32)
        self.information = by_size(0.06, 0.09, 0.08)  # for each bit that it tells of a touched card
        self.side_information = by_size(0.03, 0.05, 0.05)  # and of an untouched one
        self.correction = by_size(0.77, 0.52, 0.54)  # it corrects a false belief
        self.averted_danger = by_size(2.01, 1.3, 0.8)  # for each point of danger that it takes away

        self.half_told = by_size(1.1, 0.62, 0.62)  # it touches a card that fits, but a stranger will wait
        self.certain = by_size(0.3, 0.3, 0.15)  # it leaves a stranger in no doubt that a card fits
        self.guessed_play = 1.45  # times the chance that a stranger guesses a card that fits

        # What a hint costs.
        self.guessed_bomb = 13.0  # times the chance that a stranger guesses wrong
        self.later_bombs = 9.0  # more, for each bomb so far
        self.last_bomb = 6.0  # times the score and a stranger’s rate of slips, with one bomb left
        self.crowding = by_size(0.9, 0.15, 0)  # it leaves a stranger few cards that they can discard
        self.later = by_size(0.12, 0.08, 0.04)  # for each player before its receiver
        self.far = by_size(0.05, 0.02, 0.05)  # for each step that a touched card is from fitting
        self.vague = by_size(0.07, 0.04, 0.12)  # for each bit that stays unknown of it
        self.bad_touch = by_size(1.62, 0.96, 0.87)  # it touches a useless card that looks useful
        self.double = by_size(2.9, 3.6, 3.1)  # times the chance that I hold the same card
        self.other_copy = by_size(0.42, 0.02, 0.09)  # another copy is in sight
        self.late_touch = by_size(-0.23, 0.45, 0.31)  # the share by which touches matter less near the end
        self.last_token = by_size(0.33, 0, 0)  # times the loss that the last token could have prevented

        # Dangers, in points.
        self.last_copy = by_size(1.1, 1.46, 1.19)
        self.cards_above = by_size(0.89, 0.72, 0.67)  # for each card that needs that last copy
        self.spare_two = by_size(0.15, 0.15, 0.14)  # for each point that depends on the first copy of a 2
        self.spare_three = by_size(0.1, 0.08, 0.07)
        self.fitting_card = by_size(0.3, 0.13, 0.19)
        self.bomb = by_size(0.99, 0.76, 0.83)
        self.locked_hand = by_size(1.35, 0.48, 0.37)
        self.busy = by_size(0.33, 0.22, 0.39)  # the share left while its holder has another move

        # How well a convention must have held before a card is played on it.
        self.trust = 0.72
        self.trust_after_a_bomb = 0.8
        self.trust_after_two = 0.95

        # When to act.
        self.double_discard = by_size(7.5, 9.0, 9.0)  # the points at risk, plus tokens, that call for waiting
        self.warn_locked = by_size(1.3, 1.0, 1.0)  # the loss that is expected of a hand with no chop
        self.warn = 1.3  # the loss that calls for a warning discard
        self.warn_busy = by_size(0.75, 0.2, 0.2)  # the share of it that counts if the next player has a play
        self.warn_cost = 1.0  # more, for each point that my own discard puts at risk
        self.warn_chop = 0.2  # which is this much for my chop
        self.urgent = by_size(0.48, 0.7, 0.9)  # the danger that calls for a hint
        self.urgent_with_play = by_size(0.9, 1.25, 1.7)  # and that does so even before my own play
        self.urgent_far = by_size(1.53, 1.39, 1.6)  # and for a later player, when those between have plays
        self.worth_saving = 0.5 if strangers else -inf  # and its least value: a stranger may play the card
        self.duty_risk = 2.0  # by which the risk of a stranger’s misplay may exceed the danger averted
        self.save_risk = 12.0  # up to which a last copy is saved all the same
        self.worthwhile = by_size(1.45, 1.35, 1.7)  # the value that a hint needs
        self.scarce = by_size(0.3, 0.17, 0.1)  # more, with the last token
        self.neglect = by_size(1.24, 0.9, 0.98)  # more, times the next player’s danger, if not for them
        self.slack = by_size(0.07, 0.1, 0.07)  # more, for each point of pace
        self.plenty = by_size(0.1, 0.01, 0.03)  # less, for each token
        self.has_junk = by_size(-0.15, -0.26, -0.35)  # more, if I have a safe discard
        self.wait_tokens = by_size(0.67, 0.81, 0.62)  # the spare tokens that it takes to wait
        self.wait_busy = by_size(0.28, 0.58, 0.75)  # counted as spare, for each teammate with a play
        self.wait_pace = by_size(0.97, 1.26, 0.97)  # not spare, for each point of pace
        self.wait_deck = by_size(0.06, 0.11, 0.08)  # not spare, for each card in the deck
        self.harmless = by_size(-0.2, -0.82, -0.6)  # the value below which a hint is no way to wait
        self.locked_discard = 2.0  # a hint may be that much worse, for each point that a kept card risks
        self.gamble = by_size(1.07, 1.01, 0.96)  # the chance of fitting that a guess needs
        self.gamble_late = by_size(0.2, 0.05, 0.1)  # less, when pace is low
        self.gamble_cost = by_size(0.35, 0.27, 0.21)  # taken from that chance, for each point at risk
        self.play_unlocks = by_size(1.62, 0.93, 1.22)  # to play first a card whose successor a teammate holds
        self.play_promised = by_size(-0.56, 1.0, 0.7)  # and more so if that is hinted

        if strangers:  # they read less into a hint, so it takes more hints, and plainer ones
            self.worthwhile = by_size(1.2, 0.9, 1.0)
            self.scarce = by_size(0.37, 0.14, 0.1)
            self.plenty = by_size(0.1, 0.13, 0.1)
            self.touch = by_size(1.25, 1.1, 0.75)
            self.bad_touch = by_size(0.6, 1.0, 0.9)
            self.vague = by_size(0, 0.06, 0.1)
            self.last_copy = by_size(0.48, 0.5, 0.6)
            self.cards_above = by_size(0.85, 0.86, 0.8)
            self.spare_two = by_size(0.4, 0.3, 0.25)
            self.spare_three = by_size(0.25, 0.18, 0.15)
            self.fitting_card = by_size(1.0, 0.39, 0.3)
            self.urgent = by_size(0.8, 1.0, 1.0)
            self.urgent_with_play = by_size(1.17, 1.6, 1.6)
            self.averted_danger = by_size(1.9, 1.35, 1.1)
            self.double = 2.05
            self.bomb = 2.0
            self.slack = by_size(0.17, 0.1, 0.1)
            self.busy = by_size(0.24, 0.22, 0.39)
            self.locked_hand = 0.25
            self.touch_last_copy = by_size(0.8, 0.54, 0.53)
            self.gamble = 0.7
            self.harmless = 0.3
            self.low_card = by_size(0.42, 0.22, 0.11)
            self.side_information = 0.11


weights_for = cache(Weights)
