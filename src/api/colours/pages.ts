// Everything that draws a page. It is loaded when first needed, so that /api/play starts without it.

export { answerRoute, challengeRoute } from './challenges.tsx';
export { permalinkRoute } from './permalink.tsx';
export {
  classLinkRoute,
  dealTenRoute,
  formQueryRoute,
  refusedForm,
  setUpRoute,
  tenRoute,
} from './set-ups.tsx';
