<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="eaglekeep" tilewidth="16" tileheight="16" tilecount="104" columns="8">
 <image source="tiles.png" width="128" height="208"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="block"/>
 <tile id="3" type="push_block"/>
 <tile id="4" type="water"/>
 <tile id="5" type="sand"/>
 <tile id="6" type="statue"/>
 <tile id="7" type="fire"/>
 <tile id="8" type="stairs">
  <properties>
   <property name="detail" value=""/>
  </properties>
 </tile>
 <tile id="9" type="landing"/>
 <tile id="10" type="start"/>
 <tile id="11" type="ladder"/>
 <tile id="12" type="door"/>
 <tile id="13" type="door_locked"/>
 <tile id="14" type="door_bombable"/>
 <tile id="15" type="door_shutter"/>
 <tile id="16" type="spawn"/>
 <tile id="17" type="rupee_barrier"/>
 <tile id="18" type="key_barrier"/>
 <tile id="19" type="shopkeeper"/>
 <tile id="20" type="exit"/>
 <tile id="21" type="aquamentus"/>
 <tile id="22" type="fygar"/>
 <tile id="23" type="gel"/>
 <tile id="24" type="goriya"/>
 <tile id="25" type="keese"/>
 <tile id="26" type="stalfos"/>
 <tile id="27" type="wallmaster"/>
 <tile id="28" type="trap"/>
 <tile id="29" type="old_man"/>
 <tile id="30" type="sword"/>
 <tile id="31" type="white_sword"/>
 <tile id="32" type="magic_sword"/>
 <tile id="33" type="bow"/>
 <tile id="34" type="arrows"/>
 <tile id="35" type="silver_arrow"/>
 <tile id="36" type="firebow"/>
 <tile id="37" type="bombs"/>
 <tile id="38" type="bomb_launcher"/>
 <tile id="39" type="boomerang"/>
 <tile id="40" type="world_boomerang"/>
 <tile id="41" type="alchemy_coin"/>
 <tile id="42" type="laser"/>
 <tile id="43" type="bait"/>
 <tile id="44" type="clock"/>
 <tile id="45" type="star"/>
 <tile id="46" type="bomb_upgrade"/>
 <tile id="47" type="rupee_upgrade"/>
 <tile id="48" type="wallet_upgrade"/>
 <tile id="49" type="map"/>
 <tile id="50" type="compass"/>
 <tile id="51" type="key"/>
 <tile id="52" type="heart"/>
 <tile id="53" type="heart_container"/>
 <tile id="54" type="fairy"/>
 <tile id="55" type="rupee"/>
 <tile id="56" type="five_rupees"/>
 <tile id="57" type="triforce"/>
 <tile id="58" type="key">
  <properties>
   <property name="detail" value="on_clear"/>
  </properties>
 </tile>
 <tile id="59" type="heart_container">
  <properties>
   <property name="detail" value="on_clear"/>
  </properties>
 </tile>
 <tile id="60" type="boomerang">
  <properties>
   <property name="detail" value="on_clear"/>
  </properties>
 </tile>
 <tile id="61" type="push_block">
  <properties>
   <property name="detail" value="on_clear"/>
  </properties>
 </tile>
 <tile id="62" type="door_shutter">
  <properties>
   <property name="detail" value="on_push"/>
  </properties>
 </tile>
 <tile id="64" type="switch">
  <properties>
   <property name="detail" value="a"/>
  </properties>
 </tile>
 <tile id="65" type="plate">
  <properties>
   <property name="detail" value="a"/>
  </properties>
 </tile>
 <tile id="66" type="torch">
  <properties>
   <property name="detail" value="a"/>
  </properties>
 </tile>
 <tile id="67" type="gate">
  <properties>
   <property name="detail" value="a"/>
  </properties>
 </tile>
 <tile id="68" type="gate">
  <properties>
   <property name="detail" value="!a"/>
  </properties>
 </tile>
 <tile id="69" type="pit"/>
 <tile id="70" type="crate"/>
 <tile id="71" type="post"/>
 <tile id="72" type="chest">
  <properties>
   <property name="detail" value="key"/>
  </properties>
 </tile>
 <tile id="73" type="pot"/>
 <tile id="74" type="sign"/>
 <tile id="75" type="door_boss"/>
 <tile id="76" type="door_barred"/>
 <tile id="77" type="door_shutter">
  <properties>
   <property name="detail" value="a"/>
  </properties>
 </tile>
 <tile id="78" type="key">
  <properties>
   <property name="detail" value="on_a"/>
  </properties>
 </tile>
 <tile id="79" type="torch"/>
 <tile id="80" type="grapple"/>
 <tile id="81" type="boss_key"/>
 <tile id="82" type="relic"/>
 <tile id="88" type="bonecaller"/>
 <tile id="89" type="bulwark"/>
 <tile id="90" type="delver"/>
 <tile id="91" type="hexer"/>
 <tile id="92" type="mender"/>
 <tile id="93" type="mortoad"/>
 <tile id="94" type="ooze"/>
 <tile id="95" type="oozelet"/>
 <tile id="96" type="tusker"/>
 <tile id="97" type="cinderwyrm"/>
 <tile id="98" type="gorehorn"/>
 <tile id="99" type="mirequeen"/>
 <tile id="100" type="ossuar"/>
 <tile id="101" type="stormtalon"/>
</tileset>
