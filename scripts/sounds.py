#!/usr/bin/env python3
"""Synthesise the sounds in resources/sounds/ again."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 22050
ATTACK, RELEASE = 0.008, 0.06  # seconds; an abrupt start or end would click
OVERTONES = (1.0, 0.22, 0.06)


class Chime(NamedTuple):
    hertz: float
    start: float = 0  # seconds
    decay: float = 0.1  # seconds in which it falls to about a third
    droop: float = 0  # the share of its pitch that it loses as it fades

    def at(self, moment: float) -> float:
        age = moment - self.start
        if age < 0:
            return 0
        fade = math.exp(-age / self.decay)
        phase = math.tau * self.hertz * ((1 - self.droop) * age + self.droop * self.decay * (1 - fade))
        tone = sum(share * fade**n * math.sin(n * phase) for n, share in enumerate(OVERTONES, 1))
        return min(age / ATTACK, 1) * tone


class Recipe(NamedTuple):
    seconds: float
    peak: float  # of full scale
    chimes: tuple[Chime, ...]

    def samples(self) -> list[int]:
        moments = [n / RATE for n in range(round(self.seconds * RATE))]
        levels = [
            sum(chime.at(moment) for chime in self.chimes) * min((moments[-1] - moment) / RELEASE, 1)
            for moment in moments
        ]
        gain = self.peak * 32767 / max(map(abs, levels))
        return [round(level * gain) for level in levels]


C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5
RECIPES = {
    "turn": Recipe(0.5, 0.22, (Chime(C5), Chime(G5, 0.11))),
    "nudge": Recipe(0.6, 0.3, tuple(Chime(C6, n * 0.13, 0.05) for n in range(3))),
    "play": Recipe(0.28, 0.2, (Chime(E5, decay=0.06),)),
    # The higher two are for laptop speakers, which cannot sound the lowest.
    "bomb": Recipe(0.55, 0.36, tuple(Chime(hertz, decay=0.13, droop=0.55) for hertz in (150, 212, 318))),
    "stack": Recipe(
        0.85, 0.28, tuple(Chime(hertz, n * 0.09, 0.16) for n, hertz in enumerate((C5, E5, G5, C6)))
    ),
}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, recipe in RECIPES.items():
        samples = recipe.samples()
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    main()
