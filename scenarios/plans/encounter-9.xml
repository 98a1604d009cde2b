<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="9" name="The Wind Gap">
  <about>The armies start at the short ends, with a chain of hills between them. The road takes the gap; the heights command it.</about>
  <hill at="29,4 33,1.5 39,2 44,3 45,7.5 42.5,11.5 42,16 38,18.5 33,17 31,13 31.5,8.5"/>
  <hill name="Raven Fell" objective="general" label="37.5,8.3"
        at="34,6 37,4.5 41.5,6 41,9.5 38.5,14.5 35.5,14 34,10.5"/>
  <hill name="Long Fell" objective="general" label="35.5,38.5"
        at="30,32 34,29.5 39,30.5 40,34.5 43,38 43,43 38,45.5 34,43.5 29,43.5 28,39.5 30.5,36.5"/>
  <wood at="19,7 22,4 26,5.5 26,10 27.5,14 24,16.5 21,14.5 21,10.5"/>
  <wood name="Fell Wood" label="49.5,32.5"
        at="45,31 48,28.5 52,30 53.5,34 52.5,39 49,40 47.5,36 45.5,34.5"/>
  <marsh at="18,33 22,31 26,33 25.5,37 23,40.5 18.5,39"/>
  <town name="Gapstead" objective="general" label="26,21.5"
        at="31,22.5 34,22 34,20.5 41,20.3 41.3,26 37.5,26.5 37.3,27.8 31.3,27.8"/>
  <lake name="Tarn" label="50.7,10.3" at="48,10 49,7 52,7.5 53,10.5 54,13.5 51.5,15.5 49.5,13"/>
  <stream at="22,38 23,42 21.5,45 22,48"/>
  <stream at="52,7.5 53,5 52,2.5 53,0"/>
  <road at="0,19 9,20.5 18,24 27,25 36,24 45,23 54,24.5 63,28 72,29"/>
  <defender label="8.5,9" at="1,1 16,1 16,38 1,38"/>
  <attacker label="63.5,39" at="56,10 71,10 71,47 56,47"/>
</plan>
