export { LessonPage } from "./LessonPage";
export { LessonsPage } from "./LessonsPage";
export { RulesPage } from "./RulesPage";
