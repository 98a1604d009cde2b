<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="9" name="The Flank March">
  <about>The defender faces a stream and the main attack. A second column has got round the wood and is coming in on his flank.</about>
  <hill name="Stone Down" objective="general" label="46,13"
        at="35,13 38,9.5 43,9 48,10 53,8 57,10 55.5,14.5 50,16 45,15.5 41,17 37,16.3"/>
  <hill name="Hook" objective="general" label="30.3,6"
        at="27,5 29.5,2.5 33,3.5 33,7.5 31.5,10 31.5,13.5 28,14 27,11 27.7,8"/>
  <wood name="Blind Wood" label="19,28.3"
        at="13,28 15,24 19,24 22,22 25,24.5 23.5,28.5 24,32.5 20,35 17,32.5 14,32"/>
  <wood at="63,4 67,2.5 70,5 69.5,10 65,10.5"/>
  <marsh at="25.5,23 29,21.5 33,23 33,27 29,29 25.5,27.5"/>
  <town name="Millthorpe" objective="general" label="53.5,19"
        at="58,14 65,13 65.5,15.5 67.5,16 67,21 59.5,21 59.3,18 58,17.7"/>
  <stream name="Mill Beck" label="51,27.5"
          at="29,24.5 35,25 41,23.5 47,24.5 54,25.5 62,24.5 67,25.5 72,24"/>
  <road at="58,0 60.5,8 62.3,17 62,24.5 60,33 57,41 57,48"/>
  <road at="0,16 9,17 18,16.5 27,17.5 35,19.3 40,20.3 41,23.5 41,32 39,40 40,48"/>
  <bridge at="62,24.5"/>
  <ford at="41,23.5"/>
  <defender label="44,4.7" at="26,1 71,1 71,22 35,22 26,18.7"/>
  <attacker name="main body" label="48,43" at="24,38.5 70,38.5 70,47 24,47"/>
  <attacker name="flank" label="6.5,9" at="1,5 12,5 12,34 1,34"/>
</plan>
