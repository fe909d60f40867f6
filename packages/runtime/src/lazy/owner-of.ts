// Ties an object topic to the topic whose messages it came from.

/** An object topic is named as its topic is, or as one of that topic's fields. With no such topic it stands for itself. */
export function ownerOf(objectTopic: string, topics: { has(name: string): boolean }): string {
  for (let end = objectTopic.length; end > 0; end = objectTopic.lastIndexOf("/", end - 1))
    if (topics.has(objectTopic.slice(0, end))) return objectTopic.slice(0, end);
  return objectTopic;
}
