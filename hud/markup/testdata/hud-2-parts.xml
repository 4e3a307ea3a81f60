<hud version="2">
  <class name="loud" ink="warning" role="strong"/>
  <class name="loud-button" primary="true"><hover scale="1.1"/><press scale="0.9"/><focus color="accent"/><disabled opacity="0.5"/></class>
  <template name="card" needs="who" mark="#">
    <row><label text="{mark}{who.id} {who.name}"/><slot/></row>
  </template>
</hud>
