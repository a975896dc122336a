// One typed function for each route. The types are generated from the server's own.

import { listen, post, request } from "./link.js";

/** @import * as Protocol from "../../protocol.js" */
/** @import { Answer } from "./link.js" */
/** @typedef {Protocol.Reply<Protocol.PracticeEvent>} SittingReply */

// `sittings` is the path of a child's own, or of a grown-up's trials of one lesson.

/** @type {(sittings: string, wanted: Protocol.SittingWanted) => Answer<SittingReply>} */
export const startSitting = (sittings, wanted) => request(sittings, wanted);

/** @type {(sittings: string) => Answer<SittingReply>} */
export const currentSitting = (sittings) => request(`${sittings}/current`);

/** @type {(sittings: string, id: string, line: Protocol.SittingLine) => Answer<SittingReply>} */
export const sendSittingLine = (sittings, id, line) => request(`${sittings}/${id}/lines`, line);

/** @type {(wanted: Protocol.GameWanted) => Answer<Protocol.GameReply>} */
export const startGame = (wanted) => request("/api/games", wanted);

/** @type {(id: string, line: Protocol.GameLine) => Answer<Protocol.GameReply>} */
export const sendGameLine = (id, line) => request(`/api/games/${id}/lines`, line);

/** @type {(id: string) => Answer<Protocol.GameNews>} Seen or not, so that it is answered at once. */
export const latestOfGame = (id) => request(`/api/games/${id}/events?seen=0`);

/** @type {(id: string, seen: number) => Promise<Protocol.GameNews | undefined>} */
export const waitForGameNews = (id, seen) => listen(`/api/games/${id}/events?seen=${seen}`);

/** @type {(wanted: Protocol.InvitationWanted) => Answer<Protocol.InvitationState>} */
export const sendInvitation = (wanted) => request("/api/invitations", wanted);

/** @type {() => Answer<Protocol.InvitationState>} */
export const sentInvitation = () => request("/api/invitations/sent");

/** @type {() => void} */
export const withdrawInvitation = () => post("/api/invitations/withdraw", {});

/** @type {() => Promise<Protocol.InvitationShown[] | undefined>} */
export const receivedInvitations = () => listen("/api/invitations/received");

/** @type {(answer: Protocol.InvitationAnswer) => Answer<Protocol.InvitationState>} */
export const answerInvitation = (answer) => request("/api/invitations/answer", answer);

/** @type {() => Answer<Protocol.GameNews>} */
export const currentGame = () => request("/api/games/current");

/** @type {(given: Protocol.TipsGiven) => void} If it is lost, a tip is only given again. */
export const noteTipsGiven = (given) => post("/api/tips", given);

/** @type {(which: string) => Answer<Protocol.HandReply | null>} */
export const sharedHand = (which) => request(`/api/hands/${which}`);

/** @type {(which: string, line: Protocol.HandLine) => Answer<Protocol.HandReply>} */
export const sendHandLine = (which, line) => request(`/api/hands/${which}`, line);

/** @type {(classId: string, change?: Protocol.BoardChange) => Answer<Protocol.Projected | null>} */
export const classBoard = (classId, change) => request(`/api/class-hands/${classId}`, change);
