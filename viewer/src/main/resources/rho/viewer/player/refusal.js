/** The refusal of a request. Its `reply` may hold a part of what was asked for. */
export class Refusal extends Error {
  constructor(reply, status) {
    super(reply.error);
    this.reply = reply;
    this.remedies = reply.remedies ?? [];
    this.isOutOfTime = Boolean(reply.outOfTime);
    this.isBadRequest = status === 400;
  }
}
