// Like creatures share a turn where the GM has said so, for as long as they have the same initiative.
import { flagsOf, withFlags } from "../flags.ts";

type Fight = Combat.Implementation;
type Member = Combatant.Implementation;

/** The kinds that share. */
const sharing = (combat: Fight): string[] => flagsOf<{ sharing: string[] }>(combat).sharing ?? [];
/** By name, since each drop from a compendium makes a new actor. */
const kindOf = ({ token }: Member): string => game.actors.get(token?.actorId ?? "")?.name ?? "";

/** The combatants of the same kind, in the order of their turns. */
export function alike(combat: Fight, member: Member): Member[] {
  return kindOf(member) ? combat.turns.filter((other) => kindOf(other) === kindOf(member)) : [member];
}

/** Those who have one turn with this combatant, itself included. */
export function sharersOf(combat: Fight, member: Member): Member[] {
  if (!sharing(combat).includes(kindOf(member))) return [member];
  return alike(combat, member).filter(({ initiative }) => initiative === member.initiative);
}

/** The first that is not defeated stands for them all. */
export function leaderOf(members: Member[]): Member | undefined {
  return (members.length > 1 && members.find(({ isDefeated }) => !isDefeated)) || members[0];
}

const ledIn = (combat: Fight): string[] => flagsOf<{ led: string[] }>(combat).led ?? [];
const leadOf = ({ round }: Fight, { id }: Member): string => `${round} ${id}`;

/** The turn in which the combatant of this one acts. Once it has come up, it stays where it is for that round. */
export function actingTurn(combat: Fight, turn: number): number {
  const member = combat.turns[turn];
  const sharers = member ? sharersOf(combat, member) : [];
  if (sharers.length < 2) return turn;
  const leader = sharers.find((each) => ledIn(combat).includes(leadOf(combat, each))) ?? leaderOf(sharers);
  return leader ? combat.turns.indexOf(leader) : turn;
}

/** The combat's flags once this combatant has the turn for its kind. */
function withLeader(combat: Fight, member: Member): { led: string[] } {
  const own = alike(combat, member).map((each) => leadOf(combat, each));
  const others = ledIn(combat).filter((each) => each.startsWith(`${combat.round} `) && !own.includes(each));
  return { led: [...others, leadOf(combat, member)] };
}

/** Notes a shared turn that has come up, so that it does not come again with the next of them if this one falls. */
export async function noteSharedTurn(combat: Fight): Promise<void> {
  const member = combat.combatant;
  if (member && sharersOf(combat, member).length > 1 && !ledIn(combat).includes(leadOf(combat, member)))
    await combat.update(withFlags(withLeader(combat, member)));
}

/** They take their middle initiative; or that of the one whose turn it is, so that nobody else's is skipped. */
export async function shareTurn(combat: Fight, member: Member, shares: boolean): Promise<void> {
  const members = alike(combat, member);
  const rolled = members.filter(({ initiative }) => initiative !== null);
  const acting = members.find((each) => combat.started && each === combat.combatant);
  const model = acting ?? rolled[rolled.length >> 1];
  const others = sharing(combat).filter((kind) => kind !== kindOf(member));
  await combat.update(
    withFlags({ sharing: shares ? [...others, kindOf(member)] : others, ...(acting && withLeader(combat, acting)) }),
  );
  if (!shares || !model) return;
  const { initiative } = model;
  const updates = members.filter((each) => each.initiative !== initiative).map(({ id }) => ({ _id: id, initiative }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}
