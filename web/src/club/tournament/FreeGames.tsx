import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Tool } from "../../ui/Tool";
import { byName } from "../names";
import type { Desk } from "./desk";
import { Games } from "./Games";
import { type DialogProps, OrderForm, useDialogOrders } from "./orders";

const resultsAtOnce = 20;

/** The games of an arena or a class, which has no rounds to wait for. */
export function FreeGames({ desk }: { desk: Desk }) {
  const { games, stage, closed } = desk.view;
  const [adding, setAdding] = useState(false);
  const [shown, setShown] = useState(resultsAtOnce);
  const [playing, over] = [games.filter(({ result }) => !result), games.filter(({ result }) => result)];
  return (
    <>
      {stage !== "finished" && (
        <div class="desk-bar">
          <h2>{t("desk.games.now")}</h2>
          {desk.hosts && stage === "running" && !closed && (
            <Tool look="row" icon="plus" label={t("desk.games.add")} onClick={() => setAdding(true)} />
          )}
        </div>
      )}
      {(stage === "finished" ? games : playing).length === 0 && <p class="desk-empty">{t("desk.games.none")}</p>}
      <Games desk={desk} games={playing} />
      {over.length > 0 && <h2>{t("desk.games.latest")}</h2>}
      <Games desk={desk} games={over.slice(0, shown)} />
      {over.length > shown && (
        <button type="button" class="button" onClick={() => setShown(2 * shown)}>
          {t("desk.earlier")}
        </button>
      )}
      {adding && <AddGame desk={desk} onClose={() => setAdding(false)} />}
    </>
  );
}

function AddGame(props: DialogProps) {
  const orders = useDialogOrders(props);
  const [pair, setPair] = useState({ south: "", north: "" });
  const chosen = Object.values(pair);
  const free = byName(props.desk.view.standings.filter(({ id, playing }) => !playing || chosen.includes(id)));
  return (
    <Dialog title={t("desk.games.add")} onClose={props.onClose}>
      {free.length < 2 ? (
        <p>{t("desk.games.busy")}</p>
      ) : (
        <OrderForm
          orders={orders}
          verb={t("club.add")}
          onSubmit={() => orders.give({ deed: "rearrange", pairs: [[pair.south, pair.north]] })}
        >
          {(["south", "north"] as const).map((side) => (
            <label key={side} class="labelled">
              {t(`side.${side}`)}
              <select
                class="field"
                required
                value={pair[side]}
                onChange={(event) => setPair({ ...pair, [side]: event.currentTarget.value })}
              >
                <option value="" />
                {free.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </OrderForm>
      )}
    </Dialog>
  );
}
