import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { codeOf, messageOf } from "../../api/error";
import type { Order } from "../../api/generated";
import { t } from "../../i18n";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Problem } from "../ClubFrame";
import { useDoing } from "../useAsked";
import type { Desk } from "./desk";

export interface Orders {
  give: (order: Omit<Order, "revision">) => Promise<void>;
  busy: boolean;
  /** Says why an order was refused, or asks the host to insist. */
  feedback: VNode;
}

/** Gives a host's orders, as from one who has seen that revision. `onDone` follows once the page shows their effect. */
export function useOrders({ view, reload }: Desk, revision: number, onDone: () => void): Orders {
  const { busy, problem, run } = useDoing();
  const [doubt, setDoubt] = useState<{ text: string; order: Order }>();
  const send = (order: Order) =>
    run(async () => {
      try {
        await call("orderTournament", { ...order, club: view.club, tournament: view.id });
      } catch (failure) {
        if (codeOf(failure) === "doubtful") return setDoubt({ text: messageOf(failure), order });
        void reload();
        throw failure;
      }
      await reload();
      onDone();
    });
  const feedback = (
    <>
      <Problem of={problem} />
      {doubt && (
        <Confirm
          title={t("desk.doubt")}
          text={doubt.text}
          answers={[{ label: t("desk.insist"), act: () => send({ ...doubt.order, insist: true }) }]}
          onClose={() => setDoubt(undefined)}
        />
      )}
    </>
  );
  return { give: (order) => send({ ...order, revision }), busy, feedback };
}

export interface DialogProps {
  desk: Desk;
  onClose: () => void;
}

/** A dialog's orders rest on what its host saw on opening it, so they cannot overwrite what another has done since. */
export function useDialogOrders({ desk, onClose }: DialogProps): Orders {
  const [seen] = useState(desk.view.revision);
  return useOrders(desk, seen, onClose);
}

interface OrderFormProps {
  orders: Orders;
  verb: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function OrderForm({ orders, verb, onSubmit, children }: OrderFormProps) {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="desk-form" onSubmit={submit}>
      {children}
      <div class="desk-submit">
        {orders.feedback}
        <button type="submit" class="button primary" aria-disabled={orders.busy}>
          {verb}
        </button>
      </div>
    </form>
  );
}

/** Says what an order will do before giving it. */
export function SureOrder(props: DialogProps & { verb: string; text: string; order: Omit<Order, "revision"> }) {
  const orders = useDialogOrders(props);
  const [{ verb, text, order }] = useState(props);
  return (
    <Dialog title={verb} onClose={props.onClose}>
      <OrderForm orders={orders} verb={verb} onSubmit={() => orders.give(order)}>
        <p>{text}</p>
      </OrderForm>
    </Dialog>
  );
}
