// What StudyPart fetches.

export { Explorer } from "./Explorer";
export { ProgressPage } from "./ProgressPage";
export { RepertoirePage } from "./RepertoirePage";
