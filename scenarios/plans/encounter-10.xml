<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="10" name="The Two Steeples">
  <about>The lines meet at a slant, each with a village close to its forward wing. A knoll commands the lane between the two.</about>
  <hill name="Mill Knoll" objective="general" label="36.5,23"
        at="27,26 29,22 34,21 38,18.5 43,19 45,22 42,25 39,28.5 34,28 30,29.5"/>
  <wood name="Rook Wood" label="64.7,5.7"
        at="57,3 61,1.8 65,3 70,2.5 70.5,8 69,12.5 65.5,12 63,8.5 58.5,7"/>
  <wood at="1.5,41 4,38.5 8,40 12,41 13,45 9,46 6,44.5 3,45"/>
  <marsh at="18,34 21,31.5 25,33 25,36.5 21,38.5 17.5,37"/>
  <town name="Church Ash" objective="general" label="20.5,21"
        at="8,23 16,22.5 16.3,24 18.5,24.3 18.5,29.5 14.5,29.5 14.3,31 8,30.5"/>
  <town name="Church Elm" objective="general" label="66,27.3"
        at="54,18 56.5,17.5 56.3,16 62,15.5 64,20 63.5,25.5 57,26 56.5,23.5 54,23"/>
  <stream at="20,35.5 15,35.8 11.5,35 5,33.5 0,34"/>
  <road at="16,0 15,8 13,17 12,26.5 11.5,35 16,41 19,48"/>
  <road at="50,0 53,7 57,13 59.5,21 60,30 58,39 58,48"/>
  <road at="12,26.5 19,27 24,29.5 30,32 38,31.5 45,27.5 52,22.5 59.5,21"/>
  <bridge at="11.5,35"/>
  <wall at="27,17.5 33,15 40,14.5 45,12"/>
  <defender label="26,5.5" at="1,1 48,1 48,5 1,18"/>
  <attacker label="46,42.5" at="71,47 24,47 24,43 71,30"/>
</plan>
