import { useMemo } from "preact/hooks";
import { sides } from "../../api/game";
import type { WallBoard } from "../../api/generated";
import { Diagram } from "../../board/Diagram";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { reading, useCountdown } from "../../ui/time";
import { resultNote, resultText, sideMarks, winnerOf } from "../tournament/words";
import { typeOf } from "./fitBoards";

interface BoardsProps {
  boards: WallBoard[];
  /** Of each, in pixels. */
  width: number;
  clocked: boolean;
  /** When the clocks were read, or undefined while the server is out of reach. */
  since: number | undefined;
}

/** Small live boards. Each leads to its room. */
export function Boards({ boards, width, ...clocks }: BoardsProps) {
  return (
    <ul class="wall" style={{ "--tile": `${width}px`, fontSize: `${typeOf(width)}px` }}>
      {boards.map((board) => (
        <li key={board.table}>
          <Tile board={board} {...clocks} />
        </li>
      ))}
    </ul>
  );
}

type TileProps = Pick<BoardsProps, "clocked" | "since"> & { board: WallBoard };

function Tile(props: TileProps) {
  const { position, lastPit, result, room, table } = props.board;
  // Most boards are as they were, and each has 48 seeds to place.
  const diagram = useMemo(
    () => <Diagram position={position} marked={lastPit === undefined ? [] : [lastPit]} />,
    [position.text, lastPit],
  );
  return (
    <a class="wall-tile" href={`/room/${room}`} data-over={result !== undefined}>
      <span class="sr-only">{t("desk.table", { Table: table })}</span>
      <Player {...props} side={1} />
      <div class="wall-board">
        {diagram}
        {result && (
          <strong class="wall-result">
            {result.forfeit ? resultNote(result) : resultText(result)}
            {!result.forfeit && <small>{resultNote(result)}</small>}
          </strong>
        )}
      </div>
      <Player {...props} side={0} />
    </a>
  );
}

function Player({ board, clocked, since, side }: TileProps & { side: 0 | 1 }) {
  const { result, position } = board;
  const toMove = !result && position.turn === sides[side];
  const left = useCountdown(board.left[side], toMove && board.running ? since : undefined);
  const won = winnerOf(result) === side;
  return (
    <div class="wall-player" data-to-move={toMove} data-won={won}>
      {won && <Icon name="cup" />}
      <bdi class="clipped">{board.players[side].name}</bdi>
      {clocked && !result && <span class="wall-clock">{reading(left)}</span>}
      <b>{result ? sideMarks(result)[side] : position.stores[side]}</b>
    </div>
  );
}
