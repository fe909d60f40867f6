/** Whether a topic is what recording to JetStream itself sends. A wildcard on that server would record it without end. */
export function isOwnTraffic(journal: string, topic: string): boolean {
  return /^(pj\.journal|\$JS|_INBOX)\./.test(topic) && /^nats:\/\//i.test(journal);
}
