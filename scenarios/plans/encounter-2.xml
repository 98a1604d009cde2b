<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="2" name="The Lone Hill">
  <about>The armies come on at opposite corners. One great hill stands between them, and the first on top sees the whole field.</about>
  <hill at="23,27 25,22.5 30,20 33,16 39,15.5 44,13.5 49,15.5 47.5,20 48,24 43.5,27.5 41,32 36,33.5 32,31 26,31.5"/>
  <hill name="Old Beacon" objective="general" label="37,23.7"
        at="30,25.5 33,22 37,20.5 41,18.5 43.5,20.5 41.5,24.5 38,26.5 36,29 33.5,27.5"/>
  <wood name="Far Holt" label="62,6.3"
        at="50,3 55,2 60,3.5 67,2 70,6 69,12 65,13.5 62.5,9.5 57,9 52,7"/>
  <wood at="19,42 21.5,39.5 25,40.5 29,40 31,43.5 28,46 24.5,44.5 21,45.5"/>
  <marsh at="1,36 4,33.5 8,35 12,37 11,41 6,42 2,40.5"/>
  <town name="Underhill" objective="general" label="5.5,28"
        at="9,24.5 15,23 16.5,26 19.5,28.5 17,32.5 12.5,32 12,29 10,28.5"/>
  <town name="Overby" objective="general" label="66,20"
        at="55,21 61,19.5 61.7,22.5 64,23 63.5,26.5 57,26.5 56.8,24 55.3,24"/>
  <road at="8,0 9,9 11,19 14,28 21,35 31,37 42,38 52,42 58,48"/>
  <road at="52,42 55,35 57.5,28.5 59.5,23 63,17.5 67,16 72,16.5"/>
  <stream at="7,39.5 9,42.5 9,45 11,48"/>
  <defender label="22,6" at="1,1 37,1 37,6 17,17 1,20"/>
  <attacker label="64,40" at="71,47 35,47 35,42 55,31 71,28"/>
</plan>
