<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="1" name="The Long Ridge">
  <about>A ridge with a village in its saddle. The left flank rests on a marsh; the right is open but for a wood.</about>
  <hill name="Long Ridge" label="22,12" at="12,12 20,8 30,9 33,14 26,17 16,17"/>
  <hill at="41,13 47,8 56,8 61,12 55,17 46,17"/>
  <hill name="Beacon" at="47,12 51,10 56,11 55,14 50,15"/>
  <marsh at="1,18 7,17 11,21 10,28 4,30 1,26"/>
  <lake at="60,38 65,36 68,39 65,42 61,42"/>
  <wood name="Hanger Wood" at="58,21 65,19 70,23 68,30 61,30"/>
  <town name="Saddle" label="43,20" at="33,10 41,10 41,18 33,18"/>
  <stream at="6,26 16,28 28,26 40,28 48,29"/>
  <river name="Aller" label="52,25" at="72,33 60,33 50,30 46,36 48,48"/>
  <road at="37,0 37,14 35,27 30,38 30,48"/>
  <road at="37,14 52,20 54,32 56,48"/>
  <wall at="14,21 24,21 30,20"/>
  <works at="44,4 48,6 52,6 56,4"/>
  <bridge at="35,27"/>
  <bridge at="54,32"/>
  <ford at="46,38"/>
  <defender label="10,4" at="4,1 68,1 68,18 4,18"/>
  <attacker label="16,44" at="4,39 58,39 58,47 4,47"/>
</plan>
