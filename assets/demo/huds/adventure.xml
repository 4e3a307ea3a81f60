<!-- A pixel-art adventure. It is laid out at 320×180, and magnified by whole pixels. -->
<hud version="2" design="320 180" integer="true" expand="true" filter="nearest">
  <include src="adventure/theme.xml"/>
  <include src="adventure/sample.xml"/>

  <class name="outlined" outline="1" outline-color="#1a1428"/>
  <class name="shadowed" shadow="1 1" shadow-color="#1a1428"/>

  <template name="art" needs="frame">
    <image src="adventure/ui.json#{frame}" fit="natural"><slot/></image>
  </template>

  <!-- A prompt with a caption, which can also be clicked or tapped. -->
  <template name="hint" needs="text" keys="" action="">
    <row binding="{action}" focusable="false" min-height="15">
      <prompt action="{action}" keys="{keys}"/>
      <art frame="touch" hidden="{device != 'touch'}"/>
      <label class="outlined" text="{text}"><hover ink="accent"/></label>
      <press pos="0 1"/>
    </row>
  </template>

  <!-- An item in its slot. A count below 0 never runs out. -->
  <template name="item-slot" needs="icon" count="-1" lit="false">
    <box width="22" height="22" slice="adventure/ui.json#{if(lit, 'slot-equipped', 'slot')}">
      <art frame="item-{icon}" color="{if(count == 0, #666, #fff)}"/>
      <slot/>
      <label class="outlined" anchor="bottom right" pos="0 2" text="{count}" hidden="{0 > count}"/>
      <press pos="0 1"/>
    </box>
  </template>

  <template name="hand" needs="icon action" count="-1">
    <row binding="{action}" focusable="false" gap="0">
      <prompt anchor="bottom" pos="1 0"/>
      <item-slot icon="{icon}" count="{count}" lit="true"/>
      <press pos="0 1"/>
    </row>
  </template>

  <template name="heart" needs="size quarters">
    <art frame="{size}-empty">
      <meter src="adventure/ui.json#{size}-full" value="{quarters}" max="4" sweep="360"/>
    </art>
  </template>

  <template name="magic-bar" needs="value">
    <art frame="magic-frame">
      <meter src="adventure/ui.json#magic-fill" value="{value}" glide="0.2s"/>
    </art>
  </template>

  <template name="purse">
    <row>
      <art frame="coin"/>
      <counter class="outlined" name="Coins" value="{coins}" format="%03d" margin="0 0 4 0"/>
      <art frame="key"/>
      <label class="outlined" name="Keys: {keys}" text="×{keys}"/>
    </row>
  </template>

  <!-- A pause darkens the world, but not what follows. -->
  <box anchor="fill" fill="#1a1428aa" hidden="{!paused}"/>

  <!-- Life, magic and purse -->
  <column anchor="top left" margin="6 4" align="left">
    <repeat id="hearts" each="{hearts}" layout="wrap" width="96" gap="0" line-gap="0">
      <group width="12" height="12">
        <heart size="heart" quarters="{life - 4 * index}"/>
        <!-- The last with life in it beats. Scaling would smear its pixels, so a larger one blinks over it. -->
        <heart size="heart-big" quarters="{life - 4 * index}" min-width="14" min-height="14" hidden="{index != ceil(life / 4) - 1}">
          <graph>
            <tween name="swell"  opacity="1" done="big"/>
            <wait  name="big"    for="0.2s" done="shrink"/>
            <tween name="shrink" opacity="0" done="small"/>
            <wait  name="small"  for="{if(life > 12, 0.6, 0.2)}" done="swell"/>
          </graph>
        </heart>
      </group>
    </repeat>
    <magic-bar name="Magic" value="{magic}"/>
    <purse hidden="{paused}"/>
    <repeat each="{found}" as="f" for="1.5s" hidden="{paused}" limit="2" gap="0" align="left" live="polite">
      <row>
        <art frame="{f.icon}"/>
        <label class="outlined" name="{f.text}{if(f.icon == 'coin', ' coins', '')}" text="{f.text}" ink="accent"/>
        <enter pos="-40 0" for="0.15s" sound="sounds/pickup.wav"/>
        <leave pos="-90 0" for="0.15s"/>
      </row>
    </repeat>
  </column>

  <!-- The sword, and the item in hand -->
  <row anchor="top right" margin="6 5" gap="4">
    <hand id="sword" name="Sword" icon="sword" action="attack" on-press="attack"/>
    <hand id="item" name="{bag[equipped].name}" icon="{bag[equipped].icon}" count="{bag[equipped].count}"
          action="use" on-click="use"/>
  </row>

  <!-- What the player can do now -->
  <group anchor="fill" margin="6 4" hidden="{talking or paused}">
    <marker at="{near-at}" hidden="{!near}" live="on-opening">
      <box slice="adventure/ui.json#button-pressed" padding="2 2 4 2">
        <hint id="talk" text="Talk" action="talk" on-click="talk"/>
      </box>
    </marker>
    <row anchor="bottom left" min-height="15">
      <row gap="0" hidden="{device != 'keyboard'}"><prompt keys="W"/><prompt keys="A"/><prompt keys="S"/><prompt keys="D"/></row>
      <art frame="{if(device == 'pad', 'pad-dpad', if(device == 'mouse', 'mouse-left', 'touch'))}" hidden="{device == 'keyboard'}"/>
      <label class="outlined" text="Walk"/>
    </row>
    <hint id="pause" anchor="bottom right" text="Bag" keys="Escape PadStart" hotkey="Escape PadStart" on-click="paused = true"/>
  </group>

  <!-- Dialogue. A press anywhere shows the rest of the line, and the next goes on. -->
  <group anchor="fill" trap="modal" hidden="{!talking or paused}">
    <var name="typed" value="false"/>
    <var name="picked" value="0"/>
    <let name="asks" value="{count(line.choices) > 0}"/>
    <box anchor="bottom" width="296" height="56" margin="4" padding="8 6" slice="adventure/ui.json#dialogue" layout="row" gap="6">
      <art frame="portrait-{line.portrait}"/>
      <column grow="1" gap="0" anchor="fill" align="wide">
        <label class="shadowed" text="{line.speaker}" ink="accent"/>
        <label id="words" live="polite" class="shadowed" text="{line.words}" wrap="true" rate="45" typed="{typed}"/>
      </column>
      <repeat each="{line.choices}" as="choice" hidden="{!asks}" invisible="{!typed}" align="wide">
        <row gap="1">
          <art frame="pointer" invisible="{index != picked}"/>
          <button id="choice" focus-ring="false" text="{choice}" grow="1" primary="{index == picked}" on-focus="picked = index" on-hover="focus('choice')"
                  on-click="answer(index); play('sounds/confirm.wav')"/>
        </row>
      </repeat>
      <row anchor="bottom" hidden="{asks}" invisible="{!typed}" live="unspoken">
        <prompt action="talk"/>
        <animation src="adventure/ui.json#more-bob"/>
      </row>
      <enter pos="0 60" for="0.15s"/>
    </box>
    <group anchor="fill" name="Skip" hidden="{typed}" binding="talk" on-click="typed = true"/>
    <group anchor="fill" name="Next" hidden="{!typed or asks}" binding="talk" on-click="answer(0); play('sounds/blip.wav')"/>
    <hotkey binding="talk" hidden="{!typed or !asks}" on-click="answer(picked); play('sounds/confirm.wav')"/>
  </group>

  <!-- The pause menu -->
  <group name="Bag" anchor="fill" trap="modal" hidden="{!paused}">
    <var name="seen" value="0"/>
    <box width="264" height="132" pos="0 20" padding="10 7" slice="adventure/ui.json#panel">
      <tabs anchor="fill" margin="0 0 0 18">
        <theme gap="4"/>
        <page title="Items" layout="row" gap="8">
          <group>
            <repeat each="12" layout="grid" columns="4" gap="4"><art frame="slot"/></repeat>
            <repeat each="{bag}" as="item" layout="grid" columns="4" gap="4" anchor="top left">
              <item-slot id="slot" focus-ring="false" name="{item.name}{if(index == equipped, ', in hand', '')}" icon="{item.icon}" count="{item.count}" lit="{index == equipped}"
                         focus-rank="{if(index == equipped, 1, 0)}" on-focus="seen = index" on-hover="focus('slot')"
                         on-click="equipped = index; seen = index; play('sounds/confirm.wav')">
                <animation src="adventure/ui.json#cursor-blink" min-width="26" min-height="26" hidden="{index != seen}"/>
                <focus sound="sounds/move.wav"/>
              </item-slot>
            </repeat>
          </group>
          <column grow="1" anchor="fill" align="wide">
            <row gap="4">
              <art frame="item-{bag[seen].icon}"/>
              <label class="shadowed" text="{bag[seen].name}" ink="accent" live="unspoken"/>
            </row>
            <label class="shadowed" text="{bag[seen].about}" wrap="true" live="polite"/>
            <spacer/>
            <row gap="4" hidden="{bag[seen].cost == 0}">
              <label class="shadowed" text="Magic cost" ink="good"/>
              <magic-bar value="{bag[seen].cost}"/>
            </row>
          </column>
        </page>
        <page title="Controls">
          <repeat each="{controls}" as="c" gap="4" align="wide">
            <row gap="4">
              <label class="shadowed" text="{c.title}" grow="1" live="unspoken"/>
              <key-field name="{c.title} key" device="keyboard" width="72" value="{c.key}" on-change="rebind(index, c.key)"/>
              <key-field name="{c.title} button" device="pad" width="72" value="{c.pad}" on-change="rebind(index, c.pad)"/>
            </row>
          </repeat>
          <label class="shadowed" text="Choose one, then press its new key or button." ink="muted" margin="0 3 0 0"/>
        </page>
      </tabs>
      <purse anchor="top right" margin="2"/>
      <row anchor="bottom wide" gap="8">
        <hint text="Choose" keys="Enter PadA"/>
        <hint text="Page" keys="Ctrl+Tab PadRightShoulder"/>
        <spacer/>
        <hint id="resume" text="Resume" keys="Escape PadStart" hotkey="Escape PadStart PadB" on-click="paused = false; play('sounds/back.wav')"/>
      </row>
      <enter pos="0 180" for="0.15s"/>
    </box>
  </group>
</hud>
