<?xml version="1.0" encoding="UTF-8"?>
<!--
  After "Solo Campaigning", 17 July 2024, by the author of the blog at stracmark.blogspot.com.

  The author's: the commands and their stack limits, the figure collection, the strength and place
  of each army, the three leaders' modifiers, the idea of the gauges, and the hex of 20 km.

  Ours: the map, since his is lost, with its entry points and the holders of its towns; the date;
  the names of forces and units; the classes of the guards and of the French; and whatever is marked [H], a house
  value, or [R], our reading. Where his lists of commands and his deployments disagree, the
  deployments stand.

  A unit is a brigade, with a stand for each battalion or cavalry regiment, or else one battery.
-->
<scenario format="2" title="Germany, 1813" start="1813-04-01">
  <about>Napoleon against a coalition that every defeat strains and every victory may enlarge.</about>

  <side name="French" home="Mainz">
    <!-- [H] The foot and horse of the line are green, as conscripts. That evens the war. -->
    <!-- [R] The two infantry divisions, A and B, are printed with 22 battalions each. We take the
         first figure of each brigade (5 and 7, 6 and 5), which gives the 23 deployed. A light battery
         is a regimental gun. Two regiments of lancers bring the cavalry up to the 14 deployed. -->
    <force id="FR1" name="Army of the Elbe" at="Magdeburg" nation="France">
      <formation name="1st Division" command="French Infantry Division A">
        <unit id="F101" name="1st Light Brigade" stands="5" class="green"/>
        <unit id="F102" name="1st Line Brigade" stands="7" class="green"/>
        <unit id="F103" name="1st Light Battery" arm="artillery"/>
        <unit id="F104" name="2nd Light Battery" arm="artillery"/>
        <unit id="F105" name="1st Field Battery" arm="artillery"/>
        <unit id="F106" name="1st Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="2nd Division" command="French Infantry Division B">
        <unit id="F107" name="2nd Line Brigade" stands="6" class="green"/>
        <unit id="F108" name="3rd Line Brigade" stands="5" class="green"/>
        <unit id="F109" name="3rd Light Battery" arm="artillery"/>
        <unit id="F110" name="2nd Field Battery" arm="artillery"/>
        <unit id="F111" name="2nd Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="1st Cuirassier Division" command="French Cuirassier Division">
        <unit id="F112" name="1st Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F113" name="2nd Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F114" name="3rd Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F115" name="3rd Horse Battery" arm="artillery" mobile="yes"/>
        <unit id="F116" name="4th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="1st Dragoon Division" command="French Dragoon Division">
        <unit id="F117" name="1st Dragoon Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F118" name="2nd Dragoon Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F119" name="5th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="1st Light Cavalry Division" command="French Light Cavalry Division">
        <unit id="F120" name="1st Hussar Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F121" name="1st Chasseur Brigade" arm="cavalry" stands="3" class="green"/>
      </formation>
      <formation name="1st Artillery Reserve" command="French Artillery Reserve">
        <unit id="F122" name="3rd Field Battery" arm="artillery"/>
        <unit id="F123" name="4th Field Battery" arm="artillery"/>
        <unit id="F124" name="5th Field Battery" arm="artillery"/>
        <unit id="F125" name="6th Field Battery" arm="artillery"/>
        <unit id="F126" name="6th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <unit id="F127" name="1st Lancer Brigade" arm="cavalry" stands="2" class="green"/>
    </force>

    <force id="FR2" name="Army of the Main" at="Erfurt" nation="France">
      <leader name="Napoleon" activation="+2"/>
      <formation name="3rd Division" command="French Infantry Division A">
        <unit id="F201" name="2nd Light Brigade" stands="5" class="green"/>
        <unit id="F202" name="4th Line Brigade" stands="7" class="green"/>
        <unit id="F203" name="4th Light Battery" arm="artillery"/>
        <unit id="F204" name="5th Light Battery" arm="artillery"/>
        <unit id="F205" name="7th Field Battery" arm="artillery"/>
        <unit id="F206" name="7th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="4th Division" command="French Infantry Division B">
        <unit id="F207" name="5th Line Brigade" stands="6" class="green"/>
        <unit id="F208" name="6th Line Brigade" stands="5" class="green"/>
        <unit id="F209" name="6th Light Battery" arm="artillery"/>
        <unit id="F210" name="8th Field Battery" arm="artillery"/>
        <unit id="F211" name="8th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="2nd Cuirassier Division" command="French Cuirassier Division">
        <unit id="F212" name="4th Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F213" name="5th Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F214" name="6th Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F215" name="9th Horse Battery" arm="artillery" mobile="yes"/>
        <unit id="F216" name="10th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="2nd Dragoon Division" command="French Dragoon Division">
        <unit id="F217" name="3rd Dragoon Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F218" name="4th Dragoon Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F219" name="11th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="2nd Light Cavalry Division" command="French Light Cavalry Division">
        <unit id="F220" name="2nd Hussar Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F221" name="2nd Chasseur Brigade" arm="cavalry" stands="3" class="green"/>
      </formation>
      <formation name="2nd Artillery Reserve" command="French Artillery Reserve">
        <unit id="F222" name="9th Field Battery" arm="artillery"/>
        <unit id="F223" name="10th Field Battery" arm="artillery"/>
        <unit id="F224" name="11th Field Battery" arm="artillery"/>
        <unit id="F225" name="12th Field Battery" arm="artillery"/>
        <unit id="F226" name="12th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <unit id="F227" name="2nd Lancer Brigade" arm="cavalry" stands="2" class="green"/>
      <formation name="Imperial Guard" command="French Imperial Guard">
        <unit id="F228" name="Guard Infantry" stands="6" class="elite"/>
        <unit id="F229" name="Guard Cavalry" arm="cavalry" stands="2" class="elite"/>
        <unit id="F230" name="Guard Field Battery" arm="artillery" class="elite"/>
        <unit id="F231" name="Guard Horse Battery" arm="artillery" mobile="yes" class="elite"/>
      </formation>
    </force>

    <!-- [R] FR3 and FR4 add up to a third army like FR1, so they share its commands. -->
    <force id="FR3" name="Corps of the Weser" at="Göttingen" nation="France">
      <formation name="5th Division" command="French Infantry Division A">
        <unit id="F301" name="3rd Light Brigade" stands="5" class="green"/>
        <unit id="F302" name="7th Line Brigade" stands="7" class="green"/>
        <unit id="F303" name="7th Light Battery" arm="artillery"/>
        <unit id="F304" name="8th Light Battery" arm="artillery"/>
        <unit id="F305" name="13th Field Battery" arm="artillery"/>
        <unit id="F306" name="13th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="3rd Cuirassier Division" command="French Cuirassier Division">
        <unit id="F307" name="7th Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F308" name="8th Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F309" name="9th Cuirassiers" arm="cavalry" stands="1" class="green"/>
        <unit id="F310" name="14th Horse Battery" arm="artillery" mobile="yes"/>
        <unit id="F311" name="15th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="3rd Light Cavalry Division" command="French Light Cavalry Division">
        <unit id="F312" name="3rd Hussar Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F313" name="3rd Chasseur Brigade" arm="cavalry" stands="3" class="green"/>
      </formation>
      <formation name="Detached Troops">
        <unit id="F314" name="8th Line Brigade" stands="3" class="green"/>
        <unit id="F315" name="9th Light Battery" arm="artillery"/>
        <unit id="F316" name="14th Field Battery" arm="artillery"/>
        <unit id="F317" name="15th Field Battery" arm="artillery"/>
      </formation>
    </force>

    <force id="FR4" name="Corps of Franconia" at="Coburg" nation="France">
      <formation name="6th Division" command="French Infantry Division B">
        <unit id="F401" name="9th Line Brigade" stands="3" class="green"/>
        <unit id="F402" name="10th Line Brigade" stands="5" class="green"/>
        <unit id="F403" name="16th Field Battery" arm="artillery"/>
        <unit id="F404" name="16th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="3rd Dragoon Division" command="French Dragoon Division">
        <unit id="F405" name="5th Dragoon Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F406" name="6th Dragoon Brigade" arm="cavalry" stands="2" class="green"/>
        <unit id="F407" name="17th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="3rd Artillery Reserve" command="French Artillery Reserve">
        <unit id="F408" name="17th Field Battery" arm="artillery"/>
        <unit id="F409" name="18th Field Battery" arm="artillery"/>
        <unit id="F410" name="18th Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <unit id="F411" name="3rd Lancer Brigade" arm="cavalry" stands="2" class="green"/>
    </force>

    <!-- The whole division as listed: 12 battalions, though the collection has about 10. -->
    <force id="BA1" name="Bavarian Army" at="Regensburg" nation="Bavaria">
      <formation name="Bavarian Division" command="Bavarian Division">
        <unit id="B101" name="1st Bavarian Brigade" stands="5"/>
        <unit id="B102" name="2nd Bavarian Brigade" stands="5"/>
        <unit id="B103" name="Bavarian Grenadiers" stands="2"/>
        <unit id="B104" name="Bavarian Light Horse" arm="cavalry" stands="2"/>
        <unit id="B105" name="1st Bavarian Field Battery" arm="artillery"/>
        <unit id="B106" name="2nd Bavarian Field Battery" arm="artillery"/>
        <unit id="B107" name="3rd Bavarian Field Battery" arm="artillery"/>
        <unit id="B108" name="Bavarian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
    </force>
  </side>

  <side name="Coalition" home="Posen Road" coalition="yes">
    <!-- [R] The Prussians of PR1 and PR2 add up to one of each command, so they share them. -->
    <force id="PR1" name="Army of Silesia" at="Dresden" nation="Prussia">
      <leader name="Blücher" activation="+1" nation="Prussia"/>
      <formation name="1st Prussian Division" command="Prussian Infantry Division B">
        <unit id="P101" name="1st Prussian Brigade" stands="3"/>
        <unit id="P102" name="2nd Prussian Brigade" stands="6"/>
        <unit id="P103" name="1st Prussian Field Battery" arm="artillery"/>
      </formation>
      <formation name="1st Prussian Cavalry Division" command="Prussian Cavalry Division">
        <unit id="P104" name="1st Prussian Cavalry Brigade" arm="cavalry" stands="3"/>
        <unit id="P105" name="2nd Prussian Cavalry Brigade" arm="cavalry" stands="4"/>
        <unit id="P106" name="1st Prussian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="1st Prussian Artillery Reserve" command="Prussian Reserve Artillery">
        <unit id="P107" name="2nd Prussian Field Battery" arm="artillery"/>
        <unit id="P108" name="3rd Prussian Field Battery" arm="artillery"/>
      </formation>
      <unit id="P109" name="1st Prussian Jäger" stands="1"/>
      <formation name="Russian Contingent">
        <unit id="P110" name="1st Musketeer Brigade" stands="4" nation="Russia"/>
        <unit id="P111" name="2nd Musketeer Brigade" stands="4" nation="Russia"/>
        <unit id="P112" name="1st Russian Light Battery" arm="artillery" nation="Russia"/>
      </formation>
      <formation name="1st Cossack Column" command="Russian Cossacks">
        <unit id="P113" name="1st Cossack Brigade" arm="cavalry" stands="4" nation="Russia"/>
      </formation>
    </force>

    <force id="PR2" name="Prussian Advance Guard" at="Chemnitz" nation="Prussia">
      <formation name="2nd Prussian Division" command="Prussian Infantry Division A">
        <unit id="P201" name="3rd Prussian Brigade" stands="3"/>
        <unit id="P202" name="4th Prussian Brigade" stands="4"/>
        <unit id="P203" name="4th Prussian Field Battery" arm="artillery"/>
      </formation>
      <unit id="P204" name="3rd Prussian Cavalry Brigade" arm="cavalry" stands="3"/>
    </force>

    <!-- [H] The article gives one total for these three towns. The split is ours. -->
    <force id="PR3" name="Brandenburg Corps" at="Brandenburg" nation="Prussia">
      <formation name="3rd Prussian Division" command="Prussian Infantry Division A">
        <unit id="P301" name="5th Prussian Brigade" stands="3"/>
        <unit id="P302" name="6th Prussian Brigade" stands="4"/>
        <unit id="P303" name="2nd Prussian Jäger" stands="1"/>
        <unit id="P304" name="5th Prussian Field Battery" arm="artillery"/>
      </formation>
    </force>
    <force id="PR4" name="Belzig Corps" at="Belzig" nation="Prussia">
      <formation name="4th Prussian Division" command="Prussian Infantry Division B">
        <unit id="P401" name="7th Prussian Brigade" stands="3"/>
        <unit id="P402" name="8th Prussian Brigade" stands="6"/>
        <unit id="P403" name="6th Prussian Field Battery" arm="artillery"/>
      </formation>
      <formation name="2nd Prussian Artillery Reserve" command="Prussian Reserve Artillery">
        <unit id="P404" name="7th Prussian Field Battery" arm="artillery"/>
        <unit id="P405" name="8th Prussian Field Battery" arm="artillery"/>
      </formation>
    </force>
    <force id="PR5" name="Prussian Reserve Cavalry" at="Luckenwalde" nation="Prussia">
      <formation name="2nd Prussian Cavalry Division" command="Prussian Cavalry Division">
        <unit id="P501" name="4th Prussian Cavalry Brigade" arm="cavalry" stands="3"/>
        <unit id="P502" name="5th Prussian Cavalry Brigade" arm="cavalry" stands="3"/>
        <unit id="P503" name="6th Prussian Cavalry Brigade" arm="cavalry" stands="4"/>
        <unit id="P504" name="2nd Prussian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
    </force>

    <!-- [R] Each of the three Russian divisions has lent a brigade to PR1 or RU1, and each heavy
         cavalry division a regiment of dragoons to RU1. -->
    <force id="RU1" name="Berlin Detachment" at="Berlin" nation="Russia">
      <unit id="R101" name="3rd Musketeer Brigade" stands="4"/>
      <unit id="R102" name="1st Russian Dragoon Brigade" arm="cavalry" stands="3"/>
      <unit id="R103" name="1st Russian Horse Battery" arm="artillery" mobile="yes"/>
    </force>

    <force id="RU2" name="Russian Right Wing" at="Danzig Road" nation="Russia">
      <formation name="1st Russian Division" command="Russian Infantry Division">
        <unit id="R201" name="4th Musketeer Brigade" stands="4"/>
        <unit id="R202" name="1st Jäger Brigade" stands="4"/>
        <unit id="R203" name="2nd Russian Light Battery" arm="artillery"/>
        <unit id="R204" name="1st Russian Heavy Battery" arm="artillery"/>
        <unit id="R205" name="2nd Russian Heavy Battery" arm="artillery"/>
      </formation>
      <formation name="1st Russian Heavy Cavalry Division" command="Russian Heavy Cavalry Division">
        <unit id="R206" name="1st Russian Cuirassier Brigade" arm="cavalry" stands="2"/>
        <unit id="R207" name="2nd Russian Dragoon Brigade" arm="cavalry" stands="2"/>
        <unit id="R208" name="3rd Russian Dragoon Brigade" arm="cavalry" stands="2"/>
        <unit id="R209" name="2nd Russian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="1st Russian Light Cavalry Division" command="Russian Light Cavalry Division">
        <unit id="R210" name="1st Russian Hussar Brigade" arm="cavalry" stands="2"/>
        <unit id="R211" name="1st Russian Uhlan Brigade" arm="cavalry" stands="2"/>
        <unit id="R212" name="3rd Russian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="2nd Cossack Column" command="Russian Cossacks">
        <unit id="R213" name="2nd Cossack Brigade" arm="cavalry" stands="4"/>
      </formation>
      <unit id="R214" name="4th Russian Horse Battery" arm="artillery" mobile="yes"/>
    </force>

    <force id="RU3" name="Russian Centre" at="Posen Road" nation="Russia">
      <leader name="Wittgenstein" activation="+1"/>
      <formation name="2nd Russian Division" command="Russian Infantry Division">
        <unit id="R301" name="5th Musketeer Brigade" stands="4"/>
        <unit id="R302" name="2nd Jäger Brigade" stands="4"/>
        <unit id="R303" name="3rd Russian Light Battery" arm="artillery"/>
        <unit id="R304" name="3rd Russian Heavy Battery" arm="artillery"/>
        <unit id="R305" name="4th Russian Heavy Battery" arm="artillery"/>
      </formation>
      <formation name="2nd Russian Heavy Cavalry Division" command="Russian Heavy Cavalry Division">
        <unit id="R306" name="2nd Russian Cuirassier Brigade" arm="cavalry" stands="2"/>
        <unit id="R307" name="4th Russian Dragoon Brigade" arm="cavalry" stands="2"/>
        <unit id="R308" name="5th Russian Dragoon Brigade" arm="cavalry" stands="2"/>
        <unit id="R309" name="5th Russian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="2nd Russian Light Cavalry Division" command="Russian Light Cavalry Division">
        <unit id="R310" name="2nd Russian Hussar Brigade" arm="cavalry" stands="2"/>
        <unit id="R311" name="2nd Russian Uhlan Brigade" arm="cavalry" stands="2"/>
        <unit id="R312" name="6th Russian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="3rd Cossack Column" command="Russian Cossacks">
        <unit id="R313" name="3rd Cossack Brigade" arm="cavalry" stands="4"/>
      </formation>
      <unit id="R314" name="7th Russian Horse Battery" arm="artillery" mobile="yes"/>
      <formation name="Russian Guard" command="Russian Guard">
        <unit id="R315" name="Russian Guard Grenadiers" stands="6" class="elite"/>
        <unit id="R316" name="Russian Guard Horse Battery" arm="artillery" mobile="yes" class="elite"/>
      </formation>
    </force>

    <force id="RU4" name="Russian Left Wing" at="Breslau Road" nation="Russia">
      <formation name="3rd Russian Division" command="Russian Infantry Division">
        <unit id="R401" name="6th Musketeer Brigade" stands="4"/>
        <unit id="R402" name="3rd Jäger Brigade" stands="4"/>
        <unit id="R403" name="5th Russian Heavy Battery" arm="artillery"/>
        <unit id="R404" name="6th Russian Heavy Battery" arm="artillery"/>
      </formation>
      <formation name="3rd Russian Heavy Cavalry Division" command="Russian Heavy Cavalry Division">
        <unit id="R405" name="3rd Russian Cuirassier Brigade" arm="cavalry" stands="2"/>
        <unit id="R406" name="6th Russian Dragoon Brigade" arm="cavalry" stands="2"/>
        <unit id="R407" name="7th Russian Dragoon Brigade" arm="cavalry" stands="2"/>
        <unit id="R408" name="8th Russian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="3rd Russian Light Cavalry Division" command="Russian Light Cavalry Division">
        <unit id="R409" name="3rd Russian Hussar Brigade" arm="cavalry" stands="2"/>
        <unit id="R410" name="3rd Russian Uhlan Brigade" arm="cavalry" stands="2"/>
        <unit id="R411" name="9th Russian Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
      <formation name="4th Cossack Column" command="Russian Cossacks">
        <unit id="R412" name="4th Cossack Brigade" arm="cavalry" stands="4"/>
      </formation>
    </force>

    <!-- The whole division as listed: 15 battalions, of a collection of 16. [H] Its entry point. -->
    <force id="SW1" name="Swedish Army" at="Stralsund" nation="Sweden">
      <formation name="Swedish Division" command="Swedish Division">
        <unit id="S101" name="1st Swedish Brigade" stands="5"/>
        <unit id="S102" name="2nd Swedish Brigade" stands="5"/>
        <unit id="S103" name="3rd Swedish Brigade" stands="5"/>
        <unit id="S104" name="Swedish Dragoons" arm="cavalry" stands="2"/>
        <unit id="S105" name="1st Swedish Field Battery" arm="artillery"/>
        <unit id="S106" name="2nd Swedish Field Battery" arm="artillery"/>
        <unit id="S107" name="3rd Swedish Field Battery" arm="artillery"/>
        <unit id="S108" name="4th Swedish Field Battery" arm="artillery"/>
        <unit id="S109" name="5th Swedish Field Battery" arm="artillery"/>
        <unit id="S110" name="6th Swedish Field Battery" arm="artillery"/>
        <unit id="S111" name="Swedish Horse Battery" arm="artillery" mobile="yes"/>
      </formation>
    </force>

    <!-- Its four battalions are the author’s. [H] Where it stands. -->
    <force id="ME1" name="Mecklenburg Contingent" at="Schwerin" nation="Mecklenburg">
      <unit id="M101" name="Mecklenburg Brigade" stands="4"/>
    </force>

    <!-- The author’s raw troops are our green. [H] The split into two brigades. -->
    <force id="FK1" name="Frei Korps" at="Hamburg" alone="yes">
      <unit id="K101" name="1st Frei Korps Brigade" stands="4" class="green"/>
      <unit id="K102" name="2nd Frei Korps Brigade" stands="4" class="green"/>
      <unit id="K103" name="Frei Korps Cavalry" arm="cavalry" stands="1" class="green"/>
      <unit id="K104" name="Frei Korps Battery" arm="artillery" class="green"/>
    </force>
  </side>

  <side name="Neutral" neutral="yes">
    <!-- [H] Both armies are ours, but for the figure of 11 Austrian battalions. -->
    <force id="AU1" name="Army of Bohemia" at="Prague" nation="Austria">
      <unit id="A101" name="1st Austrian Brigade" stands="4"/>
      <unit id="A102" name="2nd Austrian Brigade" stands="4"/>
      <unit id="A103" name="3rd Austrian Brigade" stands="3"/>
      <unit id="A104" name="Austrian Cuirassiers" arm="cavalry" stands="2"/>
      <unit id="A105" name="Austrian Hussars" arm="cavalry" stands="2"/>
      <unit id="A106" name="1st Austrian Field Battery" arm="artillery"/>
      <unit id="A107" name="2nd Austrian Field Battery" arm="artillery"/>
      <unit id="A108" name="Austrian Horse Battery" arm="artillery" mobile="yes"/>
    </force>
    <force id="SA1" name="Saxon Army" at="Torgau" nation="Saxony">
      <unit id="X101" name="1st Saxon Brigade" stands="3"/>
      <unit id="X102" name="2nd Saxon Brigade" stands="3"/>
      <unit id="X103" name="Saxon Cuirassiers" arm="cavalry" stands="2"/>
      <unit id="X104" name="Saxon Field Battery" arm="artillery"/>
    </force>
  </side>

  <!-- The battalions are the author's collection. [H] The temperatures. -->
  <nation name="France" side="French" battalions="29"/>
  <nation name="Russia" side="Coalition" temperature="0" battalions="18" armies="1"/>
  <nation name="Sweden" side="Coalition" temperature="0" battalions="16" armies="1"/>
  <nation name="Prussia" side="Coalition" temperature="3" battalions="17" armies="1" capital="Berlin"/>
  <nation name="Mecklenburg" side="Coalition" temperature="0" battalions="4" armies="1"/>
  <nation name="Austria" side="Neutral" temperature="4" battalions="11"/>
  <nation name="Saxony" side="Neutral" temperature="2"/>
  <nation name="Bavaria" side="French" temperature="0" battalions="10"/>

  <command name="Bavarian Division" stack="1"/>
  <command name="French Artillery Reserve" stack="1"/>
  <command name="French Cuirassier Division" stack="2"/>
  <command name="French Dragoon Division" stack="1"/>
  <command name="French Imperial Guard" stack="1"/>
  <command name="French Infantry Division A" stack="1"/>
  <command name="French Infantry Division B" stack="1"/>
  <command name="French Light Cavalry Division" stack="1"/>
  <command name="Prussian Cavalry Division" stack="1"/>
  <command name="Prussian Infantry Division A" stack="1"/>
  <command name="Prussian Infantry Division B" stack="1"/>
  <command name="Prussian Reserve Artillery" stack="1"/>
  <command name="Russian Cossacks" stack="1"/>
  <command name="Russian Guard" stack="1"/>
  <command name="Russian Heavy Cavalry Division" stack="1"/>
  <command name="Russian Infantry Division" stack="1"/>
  <command name="Russian Light Cavalry Division" stack="2"/>
  <command name="Swedish Division" stack="1"/>

  <map columns="34" rows="33" km="20" centre="51.55N,11.95E">
    <sea name="North Sea" label="54.10N,8.05E"
      at="53.35N,7.00E 53.70N,7.30E 53.71N,7.93E 53.67N,8.03E 53.56N,8.11E
          53.49N,8.15E 53.44N,8.17E 53.41N,8.21E 53.42N,8.27E 53.45N,8.29E
          53.50N,8.29E 53.55N,8.29E 53.59N,8.32E 53.59N,8.39E 53.56N,8.48E
          53.58N,8.53E 53.66N,8.51E 53.74N,8.53E 53.84N,8.60E 53.87N,8.69E
          53.84N,8.79E 53.84N,8.92E 53.85N,9.05E 53.87N,9.11E 53.90N,9.11E
          53.91N,9.06E 53.91N,8.99E 53.94N,8.92E 54.00N,8.88E 54.05N,8.88E
          54.07N,8.93E 54.11N,8.92E 54.13N,8.87E 54.18N,8.84E 54.24N,8.85E
          54.28N,8.79E 54.28N,8.67E 54.32N,8.61E 54.36N,8.64E 54.40N,8.72E
          54.41N,8.83E 54.44N,8.93E 54.48N,8.98E 54.53N,8.96E 54.62N,8.82E
          54.90N,8.65E 54.90N,7.00E"/>
    <sea name="Baltic Sea" label="54.33N,14.70E"
      at="54.90N,9.90E 54.66N,10.03E 54.57N,10.01E 54.51N,9.96E 54.48N,9.89E
          54.46N,9.92E 54.47N,10.07E 54.43N,10.14E 54.38N,10.15E 54.37N,10.20E
          54.40N,10.28E 54.41N,10.39E 54.33N,10.64E 54.33N,10.76E 54.36N,10.86E
          54.38N,10.97E 54.38N,11.06E 54.34N,11.10E 54.24N,11.09E 54.18N,11.02E
          54.10N,10.84E 54.05N,10.80E 54.01N,10.82E 53.99N,10.91E 54.00N,11.08E
          53.99N,11.21E 53.93N,11.36E 53.94N,11.45E 54.00N,11.50E 54.06N,11.57E
          54.11N,11.64E 54.15N,11.75E 54.17N,12.02E 54.21N,12.14E 54.26N,12.27E
          54.32N,12.36E 54.44N,12.47E 54.47N,12.58E 54.44N,12.85E 54.42N,12.97E
          54.38N,13.05E 54.34N,13.14E 54.30N,13.20E 54.25N,13.27E 54.21N,13.33E
          54.16N,13.39E 54.12N,13.43E 54.11N,13.52E 54.15N,13.69E 54.14N,13.80E
          54.07N,13.97E 54.02N,14.07E 53.96N,14.19E 53.91N,14.25E 53.88N,14.26E
          53.86N,14.21E 53.87N,14.11E 53.86N,13.99E 53.86N,13.90E 53.82N,13.89E
          53.78N,13.98E 53.74N,14.10E 53.74N,14.21E 53.71N,14.34E 53.67N,14.48E
          53.68N,14.56E 53.73N,14.59E 53.79N,14.59E 53.82N,14.57E 53.85N,14.50E
          53.85N,14.41E 53.87N,14.35E 53.91N,14.34E 53.94N,14.39E 53.97N,14.49E
          53.99N,14.61E 54.07N,14.94E 54.09N,15.07E 54.17N,15.49E 54.19N,15.63E
          54.26N,16.01E 54.30N,16.13E 54.47N,16.45E 54.51N,16.57E 54.60N,17.20E
          54.90N,17.20E 54.90N,13.50E 54.62N,13.64E 54.54N,13.64E 54.47N,13.61E
          54.40N,13.63E 54.35N,13.70E 54.32N,13.69E 54.33N,13.61E 54.30N,13.53E
          54.26N,13.47E 54.26N,13.40E 54.29N,13.34E 54.36N,13.27E 54.41N,13.23E
          54.49N,13.22E 54.68N,13.30E 54.90N,13.50E"/>
    <border
      at="48.55N,14.05E 48.77N,13.83E 48.97N,13.45E 49.13N,13.20E 49.33N,12.92E
          49.46N,12.65E 49.70N,12.45E 49.92N,12.50E 50.06N,12.22E 50.28N,12.11E
          50.21N,12.32E 50.40N,12.52E 50.42N,12.95E 50.59N,13.27E 50.72N,13.55E
          50.78N,13.92E 50.89N,14.36E 51.03N,14.30E 51.00N,14.58E 50.84N,14.65E
          50.87N,14.92E 51.00N,15.02E 50.97N,15.27E 50.80N,15.38E 50.73N,15.78E
          50.64N,16.10E 50.65N,16.40E"/>
    <country nation="Austria"
      at="48.55N,14.05E 48.77N,13.83E 48.97N,13.45E 49.13N,13.20E 49.33N,12.92E
          49.46N,12.65E 49.70N,12.45E 49.92N,12.50E 50.06N,12.22E 50.28N,12.11E
          50.21N,12.32E 50.40N,12.52E 50.42N,12.95E 50.59N,13.27E 50.72N,13.55E
          50.78N,13.92E 50.89N,14.36E 51.03N,14.30E 51.00N,14.58E 50.84N,14.65E
          50.87N,14.92E 51.00N,15.02E 50.97N,15.27E 50.80N,15.38E 50.73N,15.78E
          50.64N,16.10E 50.65N,16.40E 50.65N,19.00E 47.00N,19.00E 47.00N,14.05E"/>

    <!-- Each is bent a little, to pass through its towns where they are drawn in their hexes. -->
    <river name="Elbe" label="53.22N,11.42E"
      at="50.66N,15.60E 50.45N,15.80E 50.35N,15.92E 50.21N,15.82E 50.06N,15.76E
          50.03N,15.50E 50.04N,15.22E 50.18N,15.00E 50.19N,14.67E 50.35N,14.47E
          50.46N,14.32E 50.53N,14.08E 50.67N,14.08E 50.79N,14.22E 50.92N,14.14E
          50.96N,13.94E 51.05N,13.74E 51.17N,13.48E 51.31N,13.30E 51.44N,13.20E
          51.54N,13.02E 51.72N,12.85E 51.82N,12.86E 51.87N,12.65E 51.87N,12.43E
          51.81N,12.27E 51.87N,12.03E 51.98N,11.88E 52.09N,11.60E 52.26N,11.73E
          52.39N,11.96E 52.55N,12.01E 52.71N,12.05E 52.87N,11.97E 52.99N,11.73E
          53.06N,11.48E 53.14N,11.23E 53.24N,10.96E 53.37N,10.66E 53.40N,10.25E
          53.53N,9.99E 53.57N,9.66E 53.72N,9.47E 53.86N,9.28E 53.88N,9.05E"/>
    <river name="Oder" label="53.05N,14.55E"
      at="51.66N,16.45E 51.67N,16.08E 51.72N,15.80E 51.88N,15.76E 52.03N,15.66E
          52.05N,15.38E 52.05N,15.10E 52.07N,14.78E 52.21N,14.70E 52.36N,14.58E
          52.58N,14.65E 52.72N,14.40E 52.86N,14.14E 53.04N,14.28E 53.24N,14.43E
          53.42N,14.51E 53.55N,14.58E 53.67N,14.55E"/>
    <river name="Warthe" label="52.80N,15.30E"
      at="52.70N,16.55E 52.62N,15.92E 52.60N,15.52E 52.73N,15.33E 52.66N,15.05E
          52.58N,14.84E 52.58N,14.65E"/>
    <river name="Neisse" label="51.68N,15.02E"
      at="50.76N,15.05E 50.89N,14.83E 51.02N,14.93E 51.15N,14.99E 51.33N,15.01E
          51.47N,14.93E 51.56N,14.73E 51.74N,14.66E 51.95N,14.71E 52.07N,14.78E"/>
    <river name="Weser" label="52.68N,8.90E"
      at="51.42N,9.66E 51.64N,9.50E 51.70N,9.39E 51.84N,9.44E 51.98N,9.51E
          52.10N,9.35E 52.18N,9.14E 52.26N,8.97E 52.48N,9.08E 52.64N,9.20E
          52.82N,9.15E 52.96N,9.15E 53.07N,8.77E 53.20N,8.52E 53.38N,8.50E
          53.58N,8.54E"/>
    <river name="Werra" label="50.66N,10.12E"
      at="50.43N,10.73E 50.56N,10.41E 50.73N,10.35E 50.84N,10.06E 50.96N,10.08E
          51.05N,10.23E 51.18N,10.12E 51.28N,9.96E 51.38N,9.84E 51.42N,9.66E"/>
    <!-- The Fulda, unnamed so that it is not taken for the town. -->
    <river
      at="50.47N,9.84E 50.56N,9.66E 50.70N,9.59E 50.87N,9.72E 51.00N,9.73E
          51.13N,9.55E 51.31N,9.51E 51.42N,9.66E"/>
    <river name="Aller" label="52.78N,9.82E"
      at="52.25N,11.20E 52.43N,10.96E 52.49N,10.55E 52.54N,10.28E 52.62N,10.08E
          52.68N,9.70E 52.79N,9.38E 52.96N,9.15E"/>
    <river name="Leine" label="52.03N,10.08E"
      at="51.33N,10.18E 51.40N,10.02E 51.52N,9.99E 51.76N,9.95E 51.98N,9.82E
          52.18N,9.80E 52.36N,9.75E 52.45N,9.50E 52.58N,9.56E 52.68N,9.70E"/>
    <river name="Saale" label="51.24N,11.68E"
      at="50.14N,11.85E 50.32N,11.90E 50.44N,11.70E 50.58N,11.64E 50.65N,11.38E
          50.75N,11.42E 50.93N,11.59E 51.10N,11.70E 51.18N,11.88E 51.30N,12.04E
          51.49N,12.00E 51.64N,11.77E 51.80N,11.73E 51.90N,11.80E 51.98N,11.88E"/>
    <river name="Elster" label="50.98N,12.38E"
      at="50.28N,12.26E 50.49N,12.14E 50.66N,12.19E 50.88N,12.07E 51.05N,12.14E
          51.19N,12.29E 51.37N,12.35E 51.41N,12.16E 51.49N,12.00E"/>
    <river name="Mulde" label="51.20N,13.02E"
      at="50.56N,12.66E 50.72N,12.50E 50.88N,12.62E 51.05N,12.79E 51.23N,12.74E
          51.46N,12.65E 51.60N,12.54E 51.67N,12.34E 51.81N,12.27E"/>
    <river name="Havel" label="52.95N,13.05E"
      at="53.32N,13.00E 53.18N,13.18E 52.98N,13.33E 52.75N,13.25E 52.54N,13.19E
          52.39N,13.04E 52.45N,12.80E 52.41N,12.55E 52.47N,12.36E 52.62N,12.32E
          52.75N,12.23E 52.81N,12.08E 52.87N,11.97E"/>
    <river name="Spree" label="51.90N,13.72E"
      at="51.03N,14.54E 51.20N,14.37E 51.36N,14.53E 51.56N,14.37E 51.76N,14.33E
          51.86N,14.08E 51.96N,13.90E 52.10N,13.94E 52.16N,14.22E 52.32N,14.22E
          52.37N,13.96E 52.43N,13.65E 52.52N,13.40E 52.54N,13.19E"/>
    <river name="Main" label="49.66N,9.35E"
      at="50.03N,11.75E 50.10N,11.40E 50.15N,11.10E 50.05N,10.88E 49.93N,10.88E
          50.01N,10.56E 50.04N,10.23E 49.86N,10.17E 49.68N,10.13E 49.79N,9.93E
          49.96N,9.77E 50.05N,9.66E 49.93N,9.58E 49.77N,9.54E 49.72N,9.26E
          49.86N,9.15E 50.00N,9.09E 50.12N,8.92E 50.11N,8.68E 50.05N,8.46E
          50.03N,8.24E"/>
    <river name="Rhine" label="49.70N,8.12E"
      at="48.40N,7.75E 48.75N,7.98E 48.97N,8.24E 49.20N,8.38E 49.35N,8.49E
          49.51N,8.43E 49.65N,8.38E 49.82N,8.41E 49.95N,8.34E 50.03N,8.24E
          50.01N,8.03E 49.98N,7.88E 50.15N,7.70E 50.36N,7.55E"/>
    <river name="Neckar" label="49.12N,9.42E"
      at="48.50N,9.05E 48.63N,9.34E 48.71N,9.38E 48.78N,9.18E 48.98N,9.17E
          49.15N,9.21E 49.33N,9.10E 49.45N,8.97E 49.40N,8.70E 49.51N,8.43E"/>
    <river name="Danube" label="48.86N,11.25E"
      at="48.38N,9.98E 48.56N,10.45E 48.71N,10.78E 48.74N,11.18E 48.77N,11.55E
          48.91N,11.86E 49.02N,12.10E 48.98N,12.38E 48.89N,12.60E 48.82N,12.95E
          48.63N,13.19E 48.57N,13.47E 48.40N,13.95E"/>
    <river name="Moldau" label="49.50N,14.55E"
      at="48.55N,14.36E 48.81N,14.33E 48.98N,14.47E 49.22N,14.41E 49.43N,14.19E
          49.64N,14.25E 49.85N,14.42E 50.09N,14.43E 50.24N,14.32E 50.35N,14.47E"/>

    <region name="Mecklenburg" at="53.68N,12.55E"/>
    <region name="Pomerania" at="53.78N,15.45E"/>
    <region name="Prussia" at="52.78N,13.80E"/>
    <region name="Westphalia" at="51.98N,8.55E"/>
    <region name="Saxony" at="51.45N,13.85E"/>
    <region name="Thuringia" at="50.62N,10.95E"/>
    <region name="Bavaria" at="49.25N,11.45E"/>
    <region name="Bohemia" at="49.70N,15.05E"/>
    <region name="Silesia" at="51.48N,15.70E"/>
    <region name="Holstein" at="54.12N,9.85E"/>
    <region name="Hesse" at="50.90N,8.90E"/>
    <region name="Württemberg" at="48.92N,10.10E"/>

    <!-- The top, middle and bottom entry points of the Russians. -->
    <spot name="Danzig Road" at="53.22N,16.20E"/>
    <spot name="Posen Road" at="52.36N,16.10E"/>
    <spot name="Breslau Road" at="51.22N,16.00E"/>

    <town name="Bremen" at="53.08N,8.80E" holder="French"/>
    <town name="Minden" at="52.29N,8.92E" holder="French"/>
    <town name="Hanover" at="52.37N,9.74E" holder="French"/>
    <town name="Celle" at="52.62N,10.08E" holder="French"/>
    <town name="Lüneburg" at="53.25N,10.41E" holder="French"/>
    <town name="Brunswick" at="52.27N,10.52E" holder="French"/>
    <town name="Stendal" at="52.60N,11.86E" holder="French"/>
    <town name="Magdeburg" at="52.13N,11.63E" holder="French"/>
    <town name="Halberstadt" at="51.90N,11.05E" holder="French"/>
    <town name="Wittenberg" at="51.87N,12.65E" holder="French"/>
    <town name="Halle" at="51.48N,11.97E" holder="French"/>
    <town name="Nordhausen" at="51.50N,10.79E" holder="French"/>
    <town name="Göttingen" at="51.53N,9.93E" holder="French"/>
    <town name="Paderborn" at="51.72N,8.75E" holder="French"/>
    <town name="Kassel" at="51.31N,9.50E" holder="French"/>
    <town name="Eisenach" at="50.97N,10.32E" holder="French"/>
    <town name="Erfurt" at="50.98N,11.03E" holder="French"/>
    <town name="Jena" at="50.93N,11.59E" holder="French"/>
    <town name="Fulda" at="50.55N,9.68E" holder="French"/>
    <town name="Giessen" at="50.58N,8.68E" holder="French"/>
    <town name="Frankfurt" at="50.11N,8.68E" holder="French"/>
    <town name="Mainz" at="50.00N,8.27E" holder="French"/>
    <town name="Heidelberg" at="49.41N,8.69E" holder="French"/>
    <town name="Würzburg" at="49.79N,9.93E" holder="French"/>
    <town name="Coburg" at="50.26N,10.96E" holder="French"/>
    <town name="Hof" at="50.31N,11.92E" holder="French"/>
    <town name="Bamberg" at="49.89N,10.89E" holder="French"/>
    <town name="Bayreuth" at="49.95N,11.58E" holder="French"/>
    <town name="Nuremberg" at="49.45N,11.08E" holder="French"/>
    <town name="Regensburg" at="49.02N,12.10E" holder="French"/>
    <town name="Stuttgart" at="48.78N,9.18E" holder="French"/>
    <town name="Stettin" at="53.43N,14.55E" holder="French"/>
    <town name="Küstrin" at="52.58N,14.65E" holder="French"/>

    <town name="Hamburg" at="53.55N,9.99E" holder="Coalition"/>
    <town name="Lübeck" at="53.87N,10.69E" holder="Coalition"/>
    <town name="Schwerin" at="53.63N,11.41E" holder="Coalition"/>
    <town name="Rostock" at="54.09N,12.13E" holder="Coalition"/>
    <town name="Stralsund" at="54.31N,13.08E" holder="Coalition"/>
    <town name="Prenzlau" at="53.32N,13.86E" holder="Coalition"/>
    <town name="Havelberg" at="52.83N,12.08E" holder="Coalition"/>
    <town name="Berlin" at="52.52N,13.40E" holder="Coalition"/>
    <town name="Brandenburg" at="52.41N,12.55E" holder="Coalition"/>
    <town name="Belzig" at="52.14N,12.59E" holder="Coalition"/>
    <town name="Luckenwalde" at="52.09N,13.17E" holder="Coalition"/>
    <town name="Frankfurt an der Oder" at="52.34N,14.55E" holder="Coalition"/>
    <town name="Crossen" at="52.05N,15.10E" holder="Coalition"/>
    <town name="Cottbus" at="51.76N,14.33E" holder="Coalition"/>
    <town name="Dessau" at="51.83N,12.24E" holder="Coalition"/>
    <town name="Dresden" at="51.05N,13.74E" holder="Coalition"/>
    <town name="Chemnitz" at="50.83N,12.94E" holder="Coalition"/>
    <town name="Bautzen" at="51.18N,14.42E" holder="Coalition"/>
    <town name="Görlitz" at="51.15N,14.99E" holder="Coalition"/>

    <!-- [H] Both armies march through Saxony. Only its fortress is closed to them. -->
    <town name="Leipzig" at="51.34N,12.37E"/>
    <town name="Torgau" at="51.56N,13.00E" holder="Neutral"/>
    <town name="Teplitz" at="50.64N,13.82E" holder="Neutral"/>
    <town name="Prague" at="50.09N,14.42E" holder="Neutral"/>
    <town name="Eger" at="50.08N,12.37E" holder="Neutral"/>
    <town name="Pilsen" at="49.75N,13.38E" holder="Neutral"/>
  </map>

  <!-- [H] The article has no conditions of victory, so these follow its story. They and the
       temperatures are set so that the Coalition outlasts a defeat or two, and the French must
       attack. The article's changes to the gauges still favour the French, whenever there is
       much fighting. -->
  <victory winner="French" result="Berlin and Hamburg are taken, and the Coalition is broken">
    <holds side="French" town="Berlin"/>
    <holds side="French" town="Hamburg"/>
    <leavers least="3"/>
  </victory>
  <victory winner="French" result="the Coalition has no army left">
    <no-forces side="Coalition"/>
  </victory>
  <victory winner="Coalition" result="Napoleon is driven out of Germany">
    <holds side="Coalition" town="Magdeburg"/>
    <holds side="Coalition" town="Erfurt"/>
    <holds side="Coalition" town="Frankfurt"/>
  </victory>
  <victory winner="Coalition" result="Napoleon’s own army is destroyed">
    <leader-lost leader="Napoleon"/>
  </victory>
  <victory winner="Coalition" result="the Coalition lasts until August" at-the-end="yes"/>
</scenario>
