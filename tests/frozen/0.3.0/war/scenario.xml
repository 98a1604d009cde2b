<scenario format="3" title="Ground">
  <side name="Red" home="Westbury">
    <force id="R1" name="Red Foot" at="Westbury">
      <unit id="R1A" name="First" men="2000"/>
      <unit id="R1B" name="Second" men="2000"/>
    </force>
    <force id="R2" name="Red Horse" at="0208"><unit id="R2A" name="Hussars" arm="cavalry" men="600"/></force>
  </side>
  <side name="Blue" home="Eastham">
    <force id="B1" name="Blue Foot" at="Eastham">
      <unit id="B1A" name="Third" men="2000"/>
      <unit id="B1B" name="Fourth" men="2000"/>
    </force>
    <force id="B2" name="Blue Guard" at="0409"><unit id="B2A" name="Fifth" men="900"/></force>
  </side>
  <map columns="16" rows="12">
    <road name="High Road" at="0204 1404"/>
    <railway name="Main Line" at="0212 1412"/>
    <river name="Wend" at="13.3,1 13.3,12"/>
    <mountains name="The Wall" at="6.6,1 9.4,1 9.4,7 6.6,7"/>
    <forest name="Black Wood" at="0.5,0 3.5,0 3.5,3.7 0.5,3.7"/>
    <marsh at="0.5,10 2.5,10 2.5,11.2 0.5,11.2"/>
    <hills name="The Downs" at="14.5,1 16.5,1 16.5,8 14.5,8"/>
    <lake name="Still Water" at="10.5,8 11.5,8 11.5,10.2 10.5,10.2"/>
    <town name="Westbury" at="0204" holder="Red"/>
    <town name="Eastham" at="1404" holder="Blue"/>
  </map>
</scenario>
