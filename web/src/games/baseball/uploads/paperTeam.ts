// A team's file for printed cards: a column for every rating, and rows to write over.

const CSV = `\
name,position,bats,throws,range,error,arm,passed_ball,running,jump,steal,bunting,hit_and_run,endurance,hold,wild_pitch,balk
Al Acorn,CF,L,L,2,5,-1,,16,12,17,B,B,,,,
Bo Birch,SS/2B,B,R,2,18,,,15,10,16,A,B,,,,
Cy Cedar,RF,L,R,3,7,-3,,13,6,14,C,C,,,,
Di Dogwood,1B,R,R,4,10,,,9,2,10,D,C,,,,
Ed Elm,DH,L,L,,,,,10,2,10,D,D,,,,
Flo Fir,3B,R,R,3,16,,,12,5,13,C,C,,,,
Gus Gum,LF,R,R,3,6,1,,13,7,14,C,C,,,,
Hal Hazel,C,R,R,3,6,-1,2,9,1,9,C,C,,,,
Ivy Ironwood,2B,B,R,2,12,,,14,8,15,A,B,,,,
Jo Juniper,UT,R,R,3,15,0,,13,7,14,B,C,,,,
Kit Kapok,SP,R,R,3,10,,,10,0,8,B,D,29,-1,6,1
Ned Nutmeg,SP,L,L,3,10,,,10,0,8,C,D,26,-2,8,2
Lou Larch,RP,L,L,3,10,,,10,0,8,D,D,7,0,9,1
Max Maple,CL,R,R,3,10,,,10,0,8,D,D,5,2,5,0
`;

export const PAPER_TEAM = `data:text/csv;charset=utf-8,${encodeURIComponent(CSV)}`;
