// What StudyPart fetches.

export { ProgressPage } from "./ProgressPage";
