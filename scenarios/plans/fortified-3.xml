<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="fortified" number="3" name="The Walled Town">
  <about>A bastioned town bars the road, with a river on one side. On the other an outwork holds the hill that overlooks its walls.</about>
  <hill name="Powder Hill" label="58,11.7"
        at="48,16 50,12 54,9.5 59,9.5 63,7.5 66.5,10 64.5,14.5 64,19 60,22 55,22.3 50.5,20.5"/>
  <marsh at="8.5,24 12,21 16,21.5 16.5,26 15,30 10,31 7.5,28"/>
  <wood name="Friars’ Wood" label="64.7,31"
        at="58,30 61,27.5 65,28 69,26.5 70.5,30 68.5,34.5 64.5,36 62.5,33.5 59,33"/>
  <town name="Tealgate" objective="general" label="44.7,13.8"
        at="24,9.5 36.5,9.5 38,14 36.5,18.5 24,18.5 23,14"/>
  <town name="Toll Farm" label="39.7,31" at="28,29 35,28.5 35.5,33.5 31,34 30.8,32.7 28.3,32.7"/>
  <river name="River Teal" label="6,15"
         at="15,0 14.8,3.5 14,8 12.5,12.5 11.5,17 7.5,22 5,28 0,32"/>
  <road at="31,0 30.8,3.5 30.5,8 30.3,14 30.5,22 31.5,30 33.5,39 33,48"/>
  <road at="0,5 7,4 14.8,3.5 22,3 30.8,3.5"/>
  <bridge at="14.8,3.5"/>
  <works at="29,7.5 24.5,7.5 24,6 19,5.7 19.3,10.5 21,11 21,17 19.3,17.5 18.5,23 24,22.3 24.5,20.5 29.2,20.5"/>
  <works at="31.8,20.5 36.5,20.5 37,22.3 42.5,23 41.7,17.5 40,17 40,11 41.2,10.5 41.3,5.7 37,6 36.5,7.5 32,7.5"/>
  <works name="The Spur" objective="general" label="57,23.5"
        at="53,14.5 60,14.5 61,17.5 56.5,20 52,17.5 53,14.5"/>
  <defender label="55,5" at="17,1 68,1 68,24.8 17,24.8"/>
  <attacker label="50,43" at="3,39 69,39 69,47 3,47"/>
</plan>
