<?xml version="1.0" encoding="UTF-8"?>
<!--
  A short series for the fragility factors of Lone Warrior 106.

  The author's: the 7th Virginia, seasoned but shaken, behind a stone wall, and the 10th
  Massachusetts, green but on the cusp, coming on.

  Ours: their exact factors, every other unit, and the three fields. The brigades are invented, and
  here a unit is a regiment. A battle that has the name of a plan is fought on that plan:

    halfbound battle "The Stone Wall"
    halfbound battle "Miller's Ford" defender=Union first=Confederate
    halfbound battle "The Court House"
-->
<scenario format="1" title="The Stone Wall">
  <about>Three small Civil War battles with the same regiments, whose nerve changes as they go.</about>

  <side name="Union">
    <formation name="Eastern Brigade">
      <unit id="U1" name="10th Massachusetts" stands="4" fragility="6"/>
      <unit id="U2" name="7th Rhode Island" stands="4" fragility="3"/>
      <unit id="U3" name="2nd Vermont" stands="5" fragility="13"/>
      <unit id="U4" name="36th New York" stands="4" fragility="8"/>
    </formation>
    <formation name="Western Brigade">
      <unit id="U5" name="6th Wisconsin" stands="4" fragility="17"/>
      <unit id="U6" name="19th Indiana" stands="4" fragility="14"/>
      <unit id="U7" name="8th Illinois Cavalry" arm="cavalry" stands="3" fragility="10"/>
      <unit id="UA1" name="Battery B" arm="artillery" fragility="14"/>
    </formation>
  </side>

  <side name="Confederate">
    <formation name="Virginia Brigade">
      <unit id="C1" name="7th Virginia" stands="4" fragility="7"/>
      <unit id="C2" name="11th Virginia" stands="4" fragility="13"/>
      <unit id="C3" name="24th Virginia" stands="5" fragility="15"/>
      <unit id="C4" name="Home Guard" stands="3" fragility="1"/>
    </formation>
    <formation name="Reserve">
      <unit id="C5" name="4th Texas" stands="4" fragility="21"/>
      <unit id="C6" name="1st Virginia Cavalry" arm="cavalry" stands="3" fragility="14"/>
      <unit id="CA1" name="Valley Battery" arm="artillery" fragility="10"/>
    </formation>
  </side>

  <plan name="The Stone Wall" width="48" depth="36">
    <about>The Confederates line a wall at the top of a long, bare slope.</about>
    <hill name="Orchard Hill" label="19,5.5" at="8,6 15,2.5 27,3 35,6 32,11 20,12 11,11"/>
    <wood name="East Woods" at="39,10 44,8 47,12 46,20 41,19"/>
    <wood at="1,19 5,17.5 8,21 6,25 2,24"/>
    <town name="Farm" label="43,3" at="34,1 40,1 40,5.5 35,5.5"/>
    <stream at="0,28 9,26.5 20,27.5 30,25.5 40,26.5 48,25"/>
    <road at="37,0 37,7 35,16 30,25.5 28,36"/>
    <wall name="The wall" label="20,15.5" at="7,12.5 16,13.5 26,13.5 34,12.5"/>
    <ford at="30,25.5"/>
    <defender label="7,2.2" at="1,1 47,1 47,14 1,14"/>
    <attacker label="14,32" at="1,29 47,29 47,35 1,35"/>
  </plan>

  <plan name="Miller's Ford" width="48" depth="36">
    <about>A river with a bridge at the mill, and a ford that is hidden by the woods.</about>
    <hill name="The Bluff" at="18,6 23,3.5 30,4.5 31,9 25,11 20,10"/>
    <wood name="Cedar Brake" at="35,21 41,20 46,23 44,28 37,27"/>
    <wood at="40,5 45,4 47,8 44,11 40,9.5"/>
    <town name="The Mill" label="4,12" at="8,8 14,8 14.5,13 8.5,13.5"/>
    <river at="0,18 6,16.5 12,17 22,18.5 31,16 38,15.5 48,17"/>
    <road at="9,0 11,8 12,17 15,27 20,36"/>
    <bridge at="12,17"/>
    <ford name="Ford" label="34,13" at="38,15.5"/>
    <defender label="35,2.4" at="1,1 47,1 47,12 1,12"/>
    <attacker label="8,32" at="1,29 47,29 47,35 1,35"/>
  </plan>

  <plan name="The Court House" width="48" depth="36">
    <about>Whoever holds the crossroads at nightfall has won the series.</about>
    <hill name="Cemetery Knoll" at="3,9 7,6 13,7 14,11 9,14 4,13"/>
    <hill at="33,24 38,22 43,24 42,28 35,28.5"/>
    <wood name="Pine Thicket" at="35,5 41,3 46,6 44,12 37,11"/>
    <wood at="5,22 10,21 13,24 10,27.5 6,26.5"/>
    <town name="Court House" label="31,9" at="19,10 28,10.5 29,17 23,19 18,16"/>
    <road at="22,0 23.5,7 23.5,14.5 25,25 23,36"/>
    <road at="0,17.5 11,17 23.5,14.5 36,16.5 48,15.5"/>
    <wall at="27,21 33,20 39,20"/>
    <defender label="9,2.6" at="1,1 47,1 47,14 1,14"/>
    <attacker label="12,32" at="1,29 47,29 47,35 1,35"/>
  </plan>
</scenario>
