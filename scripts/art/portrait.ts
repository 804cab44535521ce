import { COLLARS } from "./collars.ts";
import { FACES, features, head, shadowOf } from "./face.ts";
import { HAIRSTYLES, type Hairstyle } from "./hair.ts";
import { GLASSES, HATS } from "./headwear.ts";
import { INK, line, mix, moved, PAPER, picture, shape, wash } from "./ink.ts";
import type { Sitter } from "./sitter.ts";

const SIDE = 256;

/** A halftone wall with a pool of light on it. */
function backdrop(s: Sitter): string {
  return (
    `<pattern id="dots" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(30)">` +
    `<circle cx="3" cy="3" r="1.3" fill="${s.cloth}" stroke="none" opacity=".3"/></pattern>` +
    wash("M0 0H256V256H0Z", s.backdrop) +
    wash("M0 0H256V256H0Z", "url(#dots)") +
    `<circle cx="${s.vary("light", 112, 144)}" cy="116" r="100" fill="${mix(s.backdrop, PAPER, 0.4)}" stroke="none"/>`
  );
}

function neck(s: Sitter): string {
  const half = s.fine ? 19 : 23;
  return (
    shape(`M-${half} 150V188L-34 200V250H34V200L${half} 188V150Z`, s.skin) +
    wash(`M-${half - 1} 160V182Q0 202 ${half - 1} 194V160Z`, shadowOf(s))
  );
}

/** The head and shoulders alone, about x = 0, in a frame 256 high. */
function bust(s: Sitter): string {
  const { behind, front, strands }: Hairstyle = HAIRSTYLES[s.hairstyle];
  const side = s.vary("side", -1, 1) < 0 ? -1 : 1;
  const pose = `rotate(${s.vary("tilt", -4, 4)} 0 180) scale(${FACES[s.face].width} 1)`;
  const combed = (...parts: string[]) => moved(`scale(${side} 1)`, ...parts);
  const sheen = mix(s.hair, s.hair < "#8" ? PAPER : INK, 0.3);
  return (
    moved(pose, combed(behind ? shape(behind, mix(s.hair, INK, 0.12)) : "")) +
    neck(s) +
    COLLARS[s.collar](s) +
    moved(
      pose,
      head(s),
      moved(
        `translate(${s.facialHair === "beard" ? 0 : s.vary("turn", -3.5, 1)} 0)`,
        features(s),
        s.glasses ? GLASSES[s.glasses]() : "",
      ),
      combed(
        front ? shape(front, s.hair) : "",
        strands ? line(strands, 1.6, sheen) : "",
        s.hat ? HATS[s.hat](s) : "",
      ),
    )
  );
}

export function portrait(s: Sitter): string {
  const border = line("M3 3H253V253H3Z", 7, PAPER) + line("M7 7H249V249H7Z", 1.4);
  return picture(SIDE, SIDE, backdrop(s) + moved("translate(128 -6) scale(1.06)", bust(s)) + border, 2);
}
