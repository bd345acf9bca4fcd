import type { ClubView } from "../../api/generated";
import type { Followed } from "./useTournament";

/** What the parts of a tournament's page work with. */
export interface Desk {
  club: ClubView;
  view: Followed;
  hosts: boolean;
  reload: () => Promise<void>;
  reloadClub: () => Promise<void>;
}
