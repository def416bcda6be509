export {
  compressInSteps,
  compressText,
  type ExpandResult,
  expandInSteps,
  expandText,
  finishSteps,
  type Steps,
} from './compress';
export { exportCode, packCode } from './export-code';
export type { CodeFailure, CodeReason } from './frame';
export { type CodePreview, type CodeRefusal, importCode, previewCode } from './import-code';
export { type CodeContents, readCode } from './read-code';
export { type SupportContents, supportCode } from './support-code';
