<scenario format="1" title="On a map" start="1745-05-20">
  <side name="Red" home="Keep" attacker="yes">
    <force id="R1" name="Army" at="Keep" food="40">
      <leader name="King" activation="+2" prize="yes" general="yes"/>
      <formation name="Corps" command="corps">
        <unit id="R1A" name="Guards" men="1900"/>
        <unit id="R1B" name="Train" arm="artillery" guns="4"/>
      </formation>
    </force>
    <force id="R2" name="Horse" at="0103" food="20" nation="Vassal"><unit id="R2A" name="Dragoons" arm="cavalry" men="300"/></force>
  </side>
  <side name="Blue" home="Port" quality="120" coalition="yes">
    <force id="B1" name="Rebels" at="0403" food="20" nation="Isles"><unit id="B1A" name="Clans" men="500"/></force>
    <force id="B2" name="Watch" at="Port" garrison="yes" nation="Hills">
      <leader name="Chief" nation="Hills"/>
      <unit id="B2A" name="Militia" men="100"/>
      <unit id="B2B" name="Wall" arm="artillery" guns="2" garrison="yes"/>
    </force>
    <force id="B3" name="Band" at="0505" food="9" alone="yes"><unit id="B3A" name="Outlaws" men="150"/></force>
  </side>
  <side name="Others" neutral="yes">
    <force id="N1" name="Neighbours" at="0601" nation="North"><unit id="N1A" name="Jarls" men="40"/></force>
  </side>
  <nation name="Isles" side="Blue" temperature="8" capital="Port" battalions="9" armies="1"/>
  <nation name="Hills" side="Blue" temperature="1"/>
  <nation name="Vassal" side="Red" temperature="3"/>
  <nation name="North" side="Others" temperature="9"/>
  <command name="corps" stack="1"/>
  <map columns="7" rows="6" km="20" centre="55N,3W">
    <river name="Tweed" at="3.2,0 3.2,3 3.3,7" label="3,1"/>
    <sea name="Firth" at="6.5,4.6 8,4.6 8,8 6.5,8"/>
    <mountains at="0,5.4 1.5,5.4 1.5,7 0,7"/>
    <road at="0202 0302"/> <border at="4,0 4,7"/> <region name="Marches" at="55N,3W"/>
    <zone name="West" side="Red" at="0,0 3.5,0 3.5,8 0,8"/>
    <zone name="East" side="Blue" at="3.5,0 9,0 9,8 3.5,8"/>
    <town name="Keep" at="0202" holder="Red" food="5"/>
    <town name="Ford" at="0303" holder="Red"/>
    <town name="Port" at="0603" holder="Blue"/>
    <spot name="Moor" at="0504"/>
  </map>
  <reinforcement side="Red" name="Drafts" men="100" guns="2" rations="2" every="3" at="Keep, Ford"/>
  <reinforcement side="Blue" name="Volunteers" men="50" every="month" first-month="5" last-month="9" at="Port"/>
  <strategy side="Red" name="On" muster="Keep" route="Ford, Port"/>
  <strategy side="Red" name="Split" muster="Ford" route="Moor" partial="yes"><column forces="R2" route="0401"/></strategy>
  <victory winner="Red" result="won"><holds side="Red" town="Port"/><zones side="Red" least="2"/><leavers least="2"/></victory>
  <victory winner="Blue" result="lost"><leader-lost leader="King"/></victory>
  <victory result="drawn" at-the-end="yes"/>
</scenario>
