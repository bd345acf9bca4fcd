import { sideOf } from "./lines";

/** A line's letters, numbered as on a scoresheet. So many at its beginning may be faint, as already seen. */
export function Moves({ moves, faint = 0 }: { moves: string; faint?: number }) {
  let row = 0;
  return (
    <span class="study-moves">
      {[...moves].map((letter, index) => {
        const opensRow = sideOf(letter) === "south" || sideOf(moves.charAt(index - 1)) === "north";
        return (
          <span key={index} data-faint={index < faint}>
            {opensRow && <small>{`${++row}.\u00a0`}</small>}
            {letter}{" "}
          </span>
        );
      })}
    </span>
  );
}
