<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="6" name="The Advance Guards">
  <about>Two advance guards are within reach of the same long hill. The main bodies are well behind, at opposite corners.</about>
  <hill name="Sow’s Back" objective="general" label="36,24"
        at="24,25 26,21.5 31,21 35,19.5 41,20.5 46,20 48,23 45,26.5 40,26.5 36,28.5 31,27.5 27,28"/>
  <hill name="Hare Hill" label="9,40.3"
        at="3,41 5,37.5 9,37.5 13,36 16,38.5 14,42 10,43 7,45.5 4,44.5"/>
  <wood name="Low Wood" objective="general" label="10,25"
        at="5,24 7,20.5 11,21 14,23 14,27 16,30.5 12,32 9,29 6,28"/>
  <wood name="Hazel Wood" label="64,6"
        at="57,5 60,2 65,3.5 69,3 70,8 68.5,13 65,13 63.5,9.5 59,8.5"/>
  <town name="Middlecote" objective="general" label="66.5,19"
        at="53,17 59,16 59.5,18.5 62,19 61.5,24 55.5,24.5 55.3,21.5 53,21"/>
  <road at="8,0 14,3.5 22,5.5 31,6 40,7 49,9 55,14 57.5,20.5 56,28 53,35 52.5,42 54,48"/>
  <road at="53,35 46,33.5 39,34 30,34.5 22,33 19,27 17.5,20 10,17.5 0,18"/>
  <wall at="63,26 66,29.5 71,29"/>
  <defender name="main body" label="11.5,9.5" at="1,1 26,1 26,9 19,15 1,15"/>
  <defender name="van" label="38,14" at="29,9 47,9 47,16 29,16"/>
  <attacker name="main body" label="62.3,40.5" at="71,47 47,47 47,39 55,33 71,33"/>
  <attacker name="van" label="34,37.2" at="25,32 43,32 43,39 25,39"/>
</plan>
