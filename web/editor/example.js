// The file that a new visitor starts with.

export const EXAMPLE = `# Change anything. Ctrl+Space lists the words that fit.
title=Friday Night Siege
ending=win
start=bow arrows hearts:3
enemy king=aquamentus health:80 colours:red

# D is a fight, S a shop, P a party and B a boss.
D,name=Knock knock,gel:8@north
D,name=Bone rush,stalfos:6@west,wait=5,stalfos:6@east
S,bombs:15,fairy:30
D,name=Lights out,dark,keese:14,reward=heart_container
P,name=Uninvited,elite goriya:3,gel:4-8,say=They are in the walls
B,name=King Ember,king:1,gel:3/4s
`;
