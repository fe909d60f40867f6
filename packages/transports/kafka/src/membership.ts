// One process's place in a consumer group: joining it, staying in it, and committing offsets.
import { type Assigner, type Cluster, type Coordinator, decodeAssignment } from "./client.js";
import { typeOf } from "./errors.js";
import { byTopic, offsetIn, type Partition } from "./partition.js";

/** The least that a broker allows by default. The partitions of a process that is killed wait this long. */
const SESSION_MS = 6000;
const REBALANCE_MS = 30_000;

/** A member of a group. It keeps its id over reconnects, so that the group need not wait for its old self. */
export class Membership {
  readonly #groupId: string;
  readonly #topics: string[];
  #memberId = "";
  #generationId = -1;
  #coordinator: Coordinator | undefined;

  constructor(groupId: string, topics: readonly string[]) {
    this.#groupId = groupId;
    this.#topics = [...topics];
  }

  get #ids(): { groupId: string; memberId: string; groupGenerationId: number } {
    return { groupId: this.#groupId, memberId: this.#memberId, groupGenerationId: this.#generationId };
  }

  /** Joins the next generation, and gives this member's share of the partitions, moved on to what the group has committed. */
  async join(cluster: Cluster, assigner: Assigner, all: readonly Partition[]): Promise<Partition[]> {
    const [groupId, topics] = [this.#groupId, this.#topics];
    const coordinator = (this.#coordinator = (await cluster.findGroupCoordinator({ groupId })) as Coordinator);
    const groupProtocols = [assigner.protocol({ topics })];
    const { memberId, generationId, leaderId, members } = await coordinator
      .joinGroup({ ...this.#ids, sessionTimeout: SESSION_MS, rebalanceTimeout: REBALANCE_MS, groupProtocols })
      .catch((thrown: unknown) => {
        if (typeOf(thrown) === "UNKNOWN_MEMBER_ID") this.#memberId = "";
        throw thrown;
      });
    [this.#memberId, this.#generationId] = [memberId, generationId];
    const groupAssignment = memberId === leaderId ? await assigner.assign({ members, topics }) : [];
    const { memberAssignment } = await coordinator.syncGroup({ groupId, memberId, generationId, groupAssignment });
    const assigned = decodeAssignment(memberAssignment);
    const own = all.filter(({ topic, id }) => assigned[topic]?.includes(id));
    if (own.length === 0) return own;
    const { responses } = await coordinator.offsetFetch({ groupId, topics: byTopic(own, () => ({ offset: "" })) });
    for (const partition of own) {
      const committed = offsetIn(responses, partition);
      // Only if nobody else has committed since does this process know better where to go on.
      if (committed >= 0n && committed !== partition.committed) partition.position = committed;
      partition.committed = committed < 0n ? undefined : committed;
    }
    return own;
  }

  /** Throws if the group is being divided anew. */
  async heartbeat(): Promise<void> {
    await this.#coordinator!.heartbeat(this.#ids);
  }

  /** Commits the partitions' positions as they are now, if `isSafe` then says so of all that lies before them. */
  async commit(partitions: readonly Partition[], isSafe: () => Promise<boolean>): Promise<void> {
    const moved = partitions
      .filter(({ position, committed }) => position !== committed)
      .map((partition) => ({ ...partition, partition }));
    if (moved.length === 0) return;
    const request = { ...this.#ids, topics: byTopic(moved, ({ position }) => ({ offset: `${position}` })) };
    if (!(await isSafe())) return;
    await this.#coordinator!.offsetCommit(request);
    for (const { partition, position } of moved) partition.committed = position;
  }

  /** Hands the partitions to the other members at once. */
  async leave(): Promise<void> {
    if (this.#memberId !== "") await this.#coordinator!.leaveGroup(this.#ids);
  }
}
