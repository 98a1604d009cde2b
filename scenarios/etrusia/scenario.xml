<?xml version="1.0" encoding="UTF-8"?>
<!--
  The example in the article on solo mobilization in The Courier, volume 2, number 1.

  The author's: Germanicus and the Victorian Legion against Violare and the Etruscans; the three
  routes and the three defences; Forma, Guarda, Cape Triginta, Fortuna, Difidus, and the bridge over
  the Bellona at Edernum, five or six days east of Forma.

  Ours: the map, which is lost, with every other place; and every force and unit.

  His own dice were:  plan Victorian 1,  plan Etruscan 3,  reaction 1.
-->
<scenario format="1" title="The Etruscan War">
  <about>Two armies muster and march by plans that the dice pick, and neither knows the other's.</about>

  <side name="Victorian" home="Victoria" attacker="yes">
    <force id="V1" name="The General’s Cohorts" at="Victoria">
      <leader name="Germanicus" general="yes"/>
      <unit id="V1A" name="First Cohort" men="600" class="veteran"/>
      <unit id="V1B" name="Second Cohort" men="480"/>
      <unit id="V1C" name="Praetorian Horse" arm="cavalry" men="200" class="elite"/>
    </force>
    <force id="V2" name="Forma Garrison" at="Forma">
      <unit id="V2A" name="Third Cohort" men="480"/>
      <unit id="V2B" name="Fourth Cohort" men="480"/>
    </force>
    <force id="V3" name="Southern Cohorts" at="Portus">
      <unit id="V3A" name="Fifth Cohort" men="480"/>
      <unit id="V3B" name="Sixth Cohort" men="480" class="green"/>
    </force>
    <force id="V4" name="Aurunci Frontier" at="Castra">
      <unit id="V4A" name="Seventh Cohort" men="480" class="veteran"/>
      <unit id="V4B" name="Eighth Cohort" men="480"/>
      <unit id="V4C" name="Auxiliary Archers" men="300"/>
    </force>
    <force id="V5" name="Legionary Horse" at="Equinum">
      <unit id="V5A" name="First Ala" arm="cavalry" men="300"/>
      <unit id="V5B" name="Second Ala" arm="cavalry" men="300"/>
    </force>
  </side>

  <side name="Etruscan" home="Difidus">
    <force id="E1" name="Violare’s Household" at="Velatri">
      <leader name="Violare" general="yes"/>
      <unit id="E1A" name="Hearth Companions" men="500" class="elite"/>
      <unit id="E1B" name="Noble Horse" arm="cavalry" men="380" class="veteran"/>
    </force>
    <force id="E2" name="Men of Difidus" at="Difidus">
      <unit id="E2A" name="City Spears" men="750"/>
      <unit id="E2B" name="City Levy" men="620" class="green"/>
    </force>
    <force id="E3" name="Men of Fortuna" at="Fortuna">
      <unit id="E3A" name="Coast Warband" men="750"/>
      <unit id="E3B" name="Slingers" men="250"/>
    </force>
    <force id="E4" name="River Clans" at="Edernum">
      <unit id="E4A" name="Bridge Wardens" men="500" class="veteran"/>
      <unit id="E4B" name="River Warband" men="750"/>
    </force>
    <force id="E5" name="Eastern Riders" at="Solitaria">
      <unit id="E5A" name="Hill Horse" arm="cavalry" men="500"/>
    </force>
  </side>

  <map columns="20" rows="22">
    <sea name="The Western Sea" label="1.9,16.5" at="0,0 4.4,0 4.2,1.6 3.6,3 4.3,4.4 3.7,5.8 2.4,6.6 1.1,7.3 1.4,8.2 2.7,8.7 3.6,9.8 3.3,11.3 3.7,12.8 3.2,14.5 4.1,16.2 3.5,18 4.4,19.8 4.1,21.4 4.8,24 0,24"/>
    <mountains name="The Spine" at="14.4,0 19,0 18.6,2.4 16.8,4.3 15.2,3.6 14.3,2"/>
    <mountains at="15.4,14.6 17.6,13.9 19.3,15.3 18.4,17 16.2,16.6"/>
    <river name="Bellona" label="14.5,11.9" at="21,9.4 18.5,10.6 16,10.1 13.5,11.2 11,11.25 8.5,10.7 6.5,11.4 5,11.25 3.2,11"/>
    <road at="0513 0511 0608 0606 0703"/>
    <road at="0703 1007 1111 1015 0918"/>
    <road at="0606 0808 1111"/>
    <road at="0513 0715 0918 0721"/>
    <zone name="Etrusia" side="Etruscan" label="12,4.6" at="0,0 21,0 21,9.4 18.5,10.6 16,10.1 13.5,11.2 11,11.25 8.5,10.7 6.5,11.4 5,11.25 0,11"/>
    <region name="Victorian Empire" at="12,16.6"/>
    <region name="Aurunci" at="18.5,22"/>
    <spot name="Cape Triginta" at="0207"/>
    <town name="Difidus" at="0703" holder="Etruscan"/>
    <town name="Fortuna" at="0606" holder="Etruscan"/>
    <town name="Guarda" at="0511" holder="Etruscan"/>
    <town name="Velatri" at="1007" holder="Etruscan"/>
    <town name="Edernum" at="1111" holder="Etruscan"/>
    <town name="Bellona" at="1409" holder="Etruscan"/>
    <town name="Solitaria" at="1806" holder="Etruscan"/>
    <town name="Forma" at="0513" holder="Victorian"/>
    <town name="Victoria" at="0918" holder="Victorian"/>
    <town name="Portus" at="0721" holder="Victorian"/>
    <town name="Vicus" at="1214" holder="Victorian"/>
    <town name="Equinum" at="1420" holder="Victorian"/>
    <town name="Castra" at="1819" holder="Victorian"/>
  </map>

  <strategy side="Victorian" name="The west coast" muster="Forma" route="Guarda, Fortuna, Difidus"/>
  <strategy side="Victorian" name="Along the Bellona" muster="Vicus" route="Edernum, Bellona, Vicus" partial="yes"/>
  <strategy side="Victorian" name="The long march east" muster="Vicus" route="1612, Solitaria"/>

  <strategy side="Etruscan" name="Cover the capital" muster="Difidus" route="Difidus"/>
  <strategy side="Etruscan" name="Hold the bridge" muster="Velatri" route="Edernum"/>
  <strategy side="Etruscan" name="Cover both" muster="Velatri" route="Edernum" partial="yes">
    <column forces="E2, E3" route="Difidus"/>
  </strategy>

  <!-- [H] The article has no conditions of victory. These, and the last turn, are ours. -->
  <victory winner="Victorian" result="Etrusia is conquered">
    <holds side="Victorian" town="Difidus"/>
    <holds side="Victorian" town="Velatri"/>
    <holds side="Victorian" town="Edernum"/>
  </victory>
  <victory winner="Victorian" result="the Etruscans have no army left">
    <no-forces side="Etruscan"/>
  </victory>
  <victory winner="Victorian" result="the Legion winters in Difidus" at-the-end="yes">
    <holds side="Victorian" town="Difidus"/>
    <holds side="Victorian" town="Edernum"/>
  </victory>
  <victory result="the Legion keeps the bridge, and no more" at-the-end="yes">
    <holds side="Victorian" town="Edernum"/>
  </victory>
  <victory winner="Etruscan" result="the Legion is destroyed">
    <no-forces side="Victorian"/>
  </victory>
  <victory winner="Etruscan" result="the invasion is beaten off" at-the-end="yes"/>
</scenario>
