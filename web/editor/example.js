// The file that a new visitor starts with.

export const EXAMPLE = `# Change anything. Ctrl+Space lists the words that fit.
title=Friday Night Siege
ending=win
start=bow arrows hearts:5
enemy king=aquamentus health:24 colours:red

# D is a fight, S a shop, P a party and B a boss.
D,name=Knock knock,gel:6@north
D,name=Bone rush,stalfos:4@west,wait=5,stalfos:4@east
S,bombs:15,fairy:30
D,name=Lights out,dark,keese:12,reward=heart_container
P,elite goriya:2,gel:4-8,say=They are in the walls
B,name=King Ember,king:1,gel:2/4s
`;
