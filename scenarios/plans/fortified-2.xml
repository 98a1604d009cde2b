<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="fortified" number="2" name="The Bridgehead">
  <about>A ring of works guards the bridge, and batteries across the river rake its ends. There is little room to give ground.</about>
  <hill at="7,5 10,2.3 15,2.7 20,2 22,4.5 20,8.5 15,9.5 11,9"/>
  <hill at="51,4 54,2 59,3 64,2.3 68,4.5 65.5,7.5 62,9.5 56,9.3 53,7.5"/>
  <hill name="Siege Hill" label="60.5,33" at="53,32 57,29.5 62,30 66,29.5 68,33 64,36 58,36"/>
  <marsh name="The Flats" label="7.5,24" at="2,16 7,15 12,15.5 15,18.5 12,21.5 7,22.5 3,21"/>
  <wood name="Osier Wood" label="11,31.7"
        at="4,31 7,28 11,29 15,28 17.5,31 15,34 11,34.5 8,36.5 5.5,34.5"/>
  <town name="Pontage" objective="general" label="45,15"
        at="32,12 41,12 41.3,16 39.7,16.2 39.5,19 33,19 32.8,16 31.7,15.7"/>
  <river name="River Marl" label="65,15.6"
         at="0,13 8,12.5 16,13 23,11.5 29,9 36,8.5 43,9 50,11.5 58,13 65,12.5 72,14"/>
  <road at="37,0 36.5,4 36,8.5 36.3,15 36,24 37,33 35,41 35,48"/>
  <road at="37,33 45,36 52,41 55,48"/>
  <bridge at="36,8.5"/>
  <works at="19.5,14.3 20,19 23,22.5 27,21.5 30,25 34.7,24"/>
  <works at="37.4,24 42,25 45,21.5 49,22.5 52,19 52.5,14"/>
  <works at="11.5,5 13,7 17.5,7 19,5"/>
  <works at="54.5,5 56,7 60.5,7 62,5"/>
  <defender label="29,4"
            at="5,1 69,1 69,10.5 55,10.5 54,20 50,24.5 43,27 29,27 22,24.5 18,20 17,10.5 5,10.5"/>
  <attacker label="19,43.5" at="1,38 16,38 26,41.2 46,41.2 56,38 71,38 71,47 1,47"/>
</plan>
