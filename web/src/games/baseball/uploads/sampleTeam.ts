// A team's file that shows how to give cards: the chances in each row add up to 108.

const CSV = `\
name,position,bats,throws,range,error,homerun,triple,double_2,single_1,single_2,walk,strikeout,groundball_a,groundball_c,flyout_b,lineout,popout,xcheck_2b,xcheck_ss,xcheck_3b,xcheck_cf
Al Acorn,CF,L,L,2,5,1,2,5,8,9,11,20,14,7,20,6,5,,,,
Bo Birch,SS/2B,B,R,2,18,2,1,5,8,8,9,19,14,7,24,6,5,,,,
Cy Cedar,RF,L,R,3,7,6,1,6,6,8,13,22,14,7,14,6,5,,,,
Di Dogwood,1B,R,R,4,10,8,0,5,5,7,12,30,14,7,9,6,5,,,,
Ed Elm,DH,L,L,,,6,0,5,6,6,10,28,14,7,15,6,5,,,,
Flo Fir,3B,R,R,3,16,4,0,5,7,7,8,24,14,7,21,6,5,,,,
Gus Gum,LF,R,R,3,6,3,1,4,7,7,8,25,14,7,21,6,5,,,,
Hal Hazel,C,R,R,3,6,3,0,4,6,6,7,27,14,7,23,6,5,,,,
Ivy Ironwood,2B,B,R,2,12,1,1,4,8,7,7,18,14,7,30,6,5,,,,
Jo Juniper,UT,R,R,3,15,2,1,4,7,6,7,23,14,7,26,6,5,,,,
Kit Kapok,SP,R,R,3,10,2,0,3,4,4,7,28,8,3,13,3,3,9,10,5,6
Lou Larch,RP,L,L,3,10,3,0,4,5,4,10,24,8,3,11,3,3,9,10,5,6
Max Maple,CL,R,R,3,10,2,0,2,4,3,9,34,8,3,7,3,3,9,10,5,6
`;

export const SAMPLE_TEAM = `data:text/csv;charset=utf-8,${encodeURIComponent(CSV)}`;
