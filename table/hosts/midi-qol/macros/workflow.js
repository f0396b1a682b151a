// midi-qol: a whole workflow, which hits for 24 slashing damage
const activity = actor.items.getName("Longsword").system.activities.get("use");
await MidiQOL.complete(activity, [{ type: "slashing", value: 24, properties: new Set() }]);
