<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:include href="text.xsl"/>
  <xsl:include href="battle-words.xsl"/>

  <xsl:template match="battle">
    <xsl:apply-templates select="." mode="heading"/>
    <xsl:value-of select="$nl"/>
    <xsl:apply-templates select="p"/>
    <xsl:apply-templates select="ground | force"/>
    <xsl:if test="not(form)">
      <xsl:call-template name="section"><xsl:with-param name="title">What you have seen of the enemy</xsl:with-param></xsl:call-template>
      <xsl:if test="not(contact)"><xsl:value-of select="concat('Nothing.', $nl)"/></xsl:if>
      <xsl:apply-templates select="contact"/>
    </xsl:if>
    <xsl:apply-templates select="form"/>
  </xsl:template>

  <xsl:template match="ground">
    <xsl:call-template name="section"><xsl:with-param name="title">The ground</xsl:with-param></xsl:call-template>
    <xsl:apply-templates select="." mode="words"/>
    <xsl:value-of select="$nl"/>
    <xsl:apply-templates select="feature"/>
  </xsl:template>

  <xsl:template match="force">
    <xsl:call-template name="section"><xsl:with-param name="title" select="concat(@side, ' forces')"/></xsl:call-template>
    <xsl:apply-templates select="../unit[@side = current()/@side]"/>
    <xsl:apply-templates select="proviso"/>
  </xsl:template>

  <xsl:template match="feature | unit | contact | proviso">
    <xsl:text>- </xsl:text>
    <xsl:apply-templates select="." mode="words"/>
    <xsl:value-of select="$nl"/>
    <xsl:if test="@fire-order">
      <xsl:text>  </xsl:text>
      <xsl:apply-templates select="." mode="standing"/>
      <xsl:value-of select="$nl"/>
    </xsl:if>
    <xsl:for-each select="man">
      <xsl:text>    </xsl:text>
      <xsl:apply-templates select="." mode="words"/>
      <xsl:value-of select="$nl"/>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="form">
    <xsl:call-template name="section"><xsl:with-param name="title">The form</xsl:with-param></xsl:call-template>
    <xsl:call-template name="how-to-fill-in"/>
    <xsl:value-of select="concat($nl, $nl, .)"/>
  </xsl:template>
</xsl:stylesheet>
