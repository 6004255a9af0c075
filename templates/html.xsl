<?xml version="1.0" encoding="UTF-8"?>
<!-- What all HTML shares. Styles are inline, since mail clients drop style sheets, and set no
     colours for text or background, so that dark mode works. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:include href="words.xsl"/>
  <xsl:output method="html" encoding="UTF-8" indent="yes" doctype-system="about:legacy-compat"/>

  <xsl:attribute-set name="faint">
    <xsl:attribute name="style">color:#888;font-size:13px</xsl:attribute>
  </xsl:attribute-set>
  <xsl:attribute-set name="list">
    <xsl:attribute name="style">margin:4px 0;padding-left:24px</xsl:attribute>
  </xsl:attribute-set>

  <xsl:template match="/">
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <meta name="color-scheme" content="light dark"/>
        <title><xsl:value-of select="concat('fieldpost ', name(*))"/></title>
      </head>
      <body>
        <div style="max-width:720px;margin:0 auto;font:15px/1.45 sans-serif;overflow-wrap:anywhere">
          <p xsl:use-attribute-sets="faint"><xsl:call-template name="first-line"/></p>
          <xsl:apply-templates select="*"/>
          <p xsl:use-attribute-sets="faint"><xsl:call-template name="last-line"/></p>
        </div>
      </body>
    </html>
  </xsl:template>

  <xsl:template name="title">
    <xsl:param name="words"/>
    <h1 style="font-size:21px;line-height:1.25;margin:6px 0"><xsl:value-of select="$words"/></h1>
  </xsl:template>

  <xsl:template name="section">
    <xsl:param name="title"/>
    <xsl:param name="aside"/>
    <h2 style="font-size:16px;margin:22px 0 6px;border-bottom:1px solid #999">
      <xsl:value-of select="$title"/>
      <xsl:if test="string($aside)"><xsl:value-of select="concat(' (', $aside, ')')"/></xsl:if>
    </h2>
  </xsl:template>

  <xsl:template match="envelope">
    <xsl:if test="@due"><p><b><xsl:apply-templates select="." mode="deadline"/></b></p></xsl:if>
  </xsl:template>

  <xsl:template match="p | briefing"><p><xsl:value-of select="."/></p></xsl:template>

  <xsl:template match="quote">
    <p style="margin-left:24px"><xsl:for-each select="line"><code><xsl:value-of select="."/></code><br/></xsl:for-each></p>
  </xsl:template>

  <xsl:template match="order"><li><code><xsl:value-of select="."/></code></li></xsl:template>

  <xsl:template name="orders">
    <xsl:if test="order[not(@standing)]">
      <xsl:call-template name="section">
        <xsl:with-param name="title"><xsl:call-template name="on-file"/>, by priority</xsl:with-param>
      </xsl:call-template>
      <ol xsl:use-attribute-sets="list"><xsl:apply-templates select="order[not(@standing)]"/></ol>
    </xsl:if>
    <xsl:if test="order[@standing]">
      <xsl:call-template name="section"><xsl:with-param name="title">Standing orders</xsl:with-param></xsl:call-template>
      <ul xsl:use-attribute-sets="list"><xsl:apply-templates select="order[@standing]"/></ul>
    </xsl:if>
  </xsl:template>

  <xsl:template name="list">
    <xsl:param name="title"/>
    <xsl:param name="items"/>
    <xsl:if test="$items">
      <xsl:call-template name="section"><xsl:with-param name="title" select="$title"/></xsl:call-template>
      <ul xsl:use-attribute-sets="list"><xsl:apply-templates select="$items"/></ul>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
