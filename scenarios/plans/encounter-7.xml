<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="7" name="Astride the River">
  <about>The river runs through both armies, and each is stronger on a different bank. The bridge opens the enemy’s flank.</about>
  <hill name="West Knap" objective="general" label="13.5,26.5"
        at="5,26 8,22.5 13,23.5 18,22 22,24 20,28 16,29 13,32.5 8,32 7.5,29"/>
  <hill name="East Knap" objective="general" label="64,18.5"
        at="58,17 60,13.5 64,13.5 67,16 69.5,20 68,25 64,25.5 62.5,22 59,20.5"/>
  <wood name="Lode Wood" label="48.5,14.7"
        at="42,14 45,11.5 49,12 53,11.5 54,15 50.5,17 48,20 44,19 44,16.5"/>
  <wood at="23,33 25,30.5 28,31.5 31,31 31.5,34.5 28.5,36 26,38.5 23.5,37"/>
  <town name="Eastwick" objective="general" label="45,31.3"
        at="39,22 43,22.5 43.3,23.5 47.5,24.5 46.5,29.5 41,29 41,27.5 38.5,27"/>
  <town name="Westwick" objective="general" label="29,15"
        at="25.5,17 30.5,17.5 30.5,19 33.8,20 33,25.5 28,24.5 28.3,23 25,22"/>
  <river name="River Lode" label="41,34.5"
         at="42,0 41,6 38,11 37.5,17 36,24 34.5,30 36.5,36 34.5,42 33,48"/>
  <road at="0,17 9,17.5 19,18 29,21 36,24 43,26 53,28.5 63,30 72,29"/>
  <road at="14,0 15,9 19,18"/>
  <road at="53,28.5 53,38 50,48"/>
  <bridge at="36,24"/>
  <ford at="41,6"/>
  <ford at="34.5,42"/>
  <defender name="main body" label="25.5,6" at="2,1 37,1 35,11 2,11"/>
  <defender name="wing" label="61,5" at="52,1 70,1 70,9 52,9"/>
  <attacker name="main body" label="61.3,42" at="37,47 39,37 70,37 70,47"/>
  <attacker name="wing" label="11,43" at="2,39 20,39 20,47 2,47"/>
</plan>
