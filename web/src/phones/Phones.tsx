import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui/Dialog";
import { type PhonesSwitch, usePhones } from "./usePhones";
import "./phones.css";

/** Goes beside a link for other devices. It says if they cannot open it, and lets the host put that right. */
export function PhonesNote({ localOnly, onChange }: { localOnly: boolean; onChange: () => void }) {
  const control = usePhones(onChange);
  if (!localOnly && !control.phones?.site) return null;
  return (
    <div class="phones-note">
      {localOnly && <strong>{t("room.local.title")}</strong>}
      {control.phones === null ? <p>{t("room.local.text")}</p> : <PhonesControl {...control} />}
    </div>
  );
}

export function PhonesControl({ phones, problem, turn }: PhonesSwitch) {
  const [shutting, setShutting] = useState(false);
  if (!phones) return null;
  const { site, address, addresses } = phones;
  const isOpen = site && addresses.includes(address);
  return (
    <div class="phones">
      <p role="status">
        {t(isOpen ? "phones.opened" : site ? "phones.moved" : "phones.about")}{" "}
        {isOpen && <strong class="phones-address">{site.link}</strong>}
      </p>
      {isOpen && <small class="soft">{t("phones.firewall")}</small>}
      {isOpen && addresses.length > 1 && (
        <label class="labelled">
          {t("phones.address")}
          <select class="field" value={address} onChange={(event) => turn(true, event.currentTarget.value)}>
            {addresses.map((offered) => (
              <option key={offered}>{offered}</option>
            ))}
          </select>
        </label>
      )}
      <button
        type="button"
        class={isOpen ? "button" : "button primary"}
        onClick={() => (isOpen ? setShutting(true) : turn(true))}
      >
        {t(isOpen ? "phones.shut" : "phones.open")}
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {shutting && (
        <Confirm
          title={t("phones.shut")}
          text={t("phones.shut.text")}
          answers={[{ label: t("phones.shut"), act: () => turn(false) }]}
          onClose={() => setShutting(false)}
        />
      )}
    </div>
  );
}
