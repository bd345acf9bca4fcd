// Everything about players, clubs and tournaments. It is fetched only by those who go there.

import type { VNode } from "preact";
import { ClassPage } from "./ClassPage";
import { ClubsPage, NewClubPage } from "./ClubsPage";
import { HubPage } from "./HubPage";
import { InvitePage } from "./InvitePage";
import { InvitedPage, JoinPage } from "./JoinPage";
import { ListPage } from "./ListPage";
import { LogPage } from "./LogPage";
import { MembersPage } from "./MembersPage";
import { MePage } from "./me/MePage";
import { SignInPage } from "./me/SignInPage";
import { RatingPage, RatingsPage } from "./RatingsPage";
import { SettingsPage } from "./SettingsPage";
import { SlipsPage } from "./SlipsPage";
import { CrosstablePage } from "./stage/CrosstablePage";
import { PrintPage } from "./stage/PrintPage";
import { ProjectorPage } from "./stage/ProjectorPage";
import { WallPage } from "./stage/WallPage";
import { NewTournamentPage } from "./tournament/NewTournamentPage";
import { TournamentPage } from "./tournament/TournamentPage";
import { TournamentSettingsPage } from "./tournament/TournamentSettingsPage";

export { BetweenGames } from "./stage/BetweenGames";
export { Summons } from "./stage/Summons";

/** Each page's path, and the page for the parts of it in brackets. */
const pages: [RegExp, (...parts: string[]) => VNode][] = [
  [/^\/me$/, () => <MePage />],
  [/^\/sign-in$/, () => <SignInPage />],
  [/^\/club\/(\w+)\/t\/(\w+)\/wall$/, (club, id) => <WallPage club={club} id={id} />],
  [/^\/club\/(\w+)\/t\/(\w+)\/projector$/, (club, id) => <ProjectorPage club={club} id={id} />],
  [/^\/club\/(\w+)\/t\/(\w+)\/crosstable$/, (club, id) => <CrosstablePage club={club} id={id} />],
  [/^\/club\/(\w+)\/t\/(\w+)\/print$/, (club, id) => <PrintPage club={club} id={id} />],
  [/^\/clubs$/, () => <ClubsPage />],
  [/^\/clubs\/new$/, () => <NewClubPage />],
  [/^\/join\/?$/, () => <JoinPage />],
  [/^\/join\/([^/]+)$/, (code) => <InvitedPage code={code} />],
  [/^\/club\/(\w+)$/, (id) => <HubPage id={id} />],
  [/^\/club\/(\w+)\/new$/, (id) => <NewTournamentPage id={id} />],
  [/^\/club\/(\w+)\/t\/(\w+)$/, (club, id) => <TournamentPage club={club} tournament={id} />],
  [/^\/club\/(\w+)\/t\/(\w+)\/settings$/, (club, id) => <TournamentSettingsPage club={club} tournament={id} />],
  [/^\/club\/(\w+)\/members$/, (id) => <MembersPage id={id} />],
  [/^\/club\/(\w+)\/list$/, (id) => <ListPage id={id} />],
  [/^\/club\/(\w+)\/slips$/, (id) => <SlipsPage id={id} />],
  [/^\/club\/(\w+)\/log$/, (id) => <LogPage id={id} />],
  [/^\/club\/(\w+)\/invite$/, (id) => <InvitePage id={id} />],
  [/^\/club\/(\w+)\/class$/, (id) => <ClassPage id={id} />],
  [/^\/club\/(\w+)\/ratings$/, (id) => <RatingsPage id={id} />],
  [/^\/club\/(\w+)\/ratings\/(\w+)$/, (id, member) => <RatingPage id={id} member={member} />],
  [/^\/club\/(\w+)\/settings$/, (id) => <SettingsPage id={id} />],
];

export function clubPage(path: string): VNode | undefined {
  for (const [pattern, page] of pages) {
    const found = pattern.exec(path);
    if (found) return page(...found.slice(1));
  }
}
