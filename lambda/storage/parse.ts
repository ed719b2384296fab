// All that a request needs of the schemas, as one file to load.

export { hasRoomToSwitch, packOthers, unpackOthers } from './others';
export { asState } from './schema';
export { parseSession, parseTalk, salvageSession } from './session';
export { interpret, parseErasure } from './stored';
